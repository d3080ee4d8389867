//! Serving one page, and the news of its project, to this computer alone.

use std::io;
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, PoisonError};

use oxhttp::model::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, HOST, IF_NONE_MATCH};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};

use hangtime_app::export::page::fingerprint;

/// Below the ports that systems hand out by themselves.
const FIRST_PORT: u16 = 20_000;
const PORT_COUNT: u64 = 10_000;
const PORTS_TRIED: u16 = 50;

/// All that is served. No request leads to a file.
#[derive(Clone)]
pub struct Site {
    /// The page, at `/`.
    pub page: Arc<str>,
    /// The project as it is now, or why it cannot be read, at `/project.json`.
    pub news: Arc<str>,
}

pub struct Server {
    pub address: String,
    site: Arc<Mutex<Tagged>>,
}

/// A site, and the entity tag of its news.
type Tagged = (Site, String);

fn tagged(site: Site) -> Tagged {
    let tag = format!("\"{:x}\"", fingerprint(site.news.as_bytes()));
    (site, tag)
}

impl Server {
    /// A browser keeps saved work by the port, so a project gets the same one whenever that is free.
    pub fn start(site: Site, project_id: &str) -> io::Result<Self> {
        let site = Arc::new(Mutex::new(tagged(site)));
        let usual = FIRST_PORT + (fingerprint(project_id.as_bytes()) % PORT_COUNT) as u16;
        let listen = |port| {
            let shared = site.clone();
            let respond = move |request: &mut Request<Body>| {
                let now = shared.lock().unwrap_or_else(PoisonError::into_inner).clone();
                answer(request, now)
            };
            oxhttp::Server::new(respond).bind((Ipv4Addr::LOCALHOST, port)).spawn().map(|_| port)
        };
        let others = usual + 1..usual + PORTS_TRIED;
        let port = others.fold(listen(usual), |taken, port| taken.or_else(|_| listen(port)))?;
        Ok(Self { address: format!("http://{}:{port}/", Ipv4Addr::LOCALHOST), site })
    }

    pub fn publish(&self, site: Site) {
        *self.site.lock().unwrap_or_else(PoisonError::into_inner) = tagged(site);
    }
}

fn answer(request: &Request<Body>, (site, tag): Tagged) -> Response<Body> {
    let header = |name| request.headers().get(name).and_then(|value| value.to_str().ok());
    let response = Response::builder()
        .header(CACHE_CONTROL, "no-store")
        .header("cross-origin-resource-policy", "same-origin")
        .header("x-content-type-options", "nosniff");
    let (response, body) = match request.uri().path() {
        _ if !header(HOST).is_some_and(is_own_host) => (response.status(StatusCode::FORBIDDEN), ""),
        _ if request.method() != Method::GET => {
            (response.status(StatusCode::METHOD_NOT_ALLOWED), "")
        }
        "/" => (response.header(CONTENT_TYPE, "text/html; charset=utf-8"), &*site.page),
        "/project.json" if header(IF_NONE_MATCH) == Some(&tag) => {
            (response.status(StatusCode::NOT_MODIFIED), "")
        }
        "/project.json" => {
            (response.header(CONTENT_TYPE, "application/json").header(ETAG, &tag), &*site.news)
        }
        _ => (response.status(StatusCode::NOT_FOUND), ""),
    };
    response.body(body.to_owned().into()).expect("the headers are valid")
}

/// Another site's name can be made to lead here, and its scripts must not read the user's files.
/// The port is left open, since an editor or `ssh` may forward ours as another.
fn is_own_host(host: &str) -> bool {
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    port.parse::<u16>().is_ok() && (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
}
