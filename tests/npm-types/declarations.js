// A version of the package is a map from paths, such as `/index.ts`, to text. Nothing is on disk.
// This uses TypeScript 5, because later compilers have no stable API for their type checker.

import ts from "typescript";

const OPTIONS = { strict: true, target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.Preserve, lib: ["lib.es2022.d.ts"], types: [] };

const disk = ts.createCompilerHost(OPTIONS);
const libraries = new Map();

/** A program of these files and the standard library. */
export function programOf(files, options = {}) {
  const getSourceFile = (path, version) => {
    if (files.has(path)) return ts.createSourceFile(path, files.get(path), version);
    if (!libraries.has(path)) libraries.set(path, disk.getSourceFile(path, version));
    return libraries.get(path);
  };
  const host = { ...disk, getSourceFile, fileExists: (path) => files.has(path), directoryExists: undefined };
  return ts.createProgram([...files.keys()], { ...OPTIONS, ...options }, host);
}

/** The declarations that are published for these sources. They do not depend on the WebAssembly. */
export function declare(sources) {
  const declarations = new Map();
  const program = programOf(sources, { declaration: true, emitDeclarationOnly: true, stripInternal: true, noCheck: true });
  program.emit(undefined, (path, text) => declarations.set(path, text));
  return declarations;
}
