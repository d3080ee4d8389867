// All the script that the built page has in plain text.

import { embedded } from "./septets.js";

const unpacked = embedded("hangtime-script").pipeThrough(new DecompressionStream("gzip"));
const script = document.createElement("script");
script.type = "module";
script.text = await new Response(unpacked).text();
// It runs all the same, and the page stays as it was written, which an exported game copies.
document.head.appendChild(script).remove();
