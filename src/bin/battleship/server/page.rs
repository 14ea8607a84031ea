//! The page's files, from inside the program or from a folder.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, ensure};
use axum::body::Bytes;
use axum::extract::Request;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use miniz_oxide::deflate::compress_to_vec_zlib;
use sha2::{Digest, Sha256};
use tokio::task::block_in_place;

use super::limits::Client;
use super::secret::hex;

const INDEX: &str = "index.html";
const TEXT: &str = "text/plain; charset=utf-8";
pub const NO_PAGE: &str = "This program was built without the page, so it only referees matches. \
    To have the page too, run web/serve, or run web/build and then give --page web/dist.";

/// With no files, there is no page.
#[derive(Default)]
pub struct Page {
    files: HashMap<String, PageFile>,
    /// The page's public address, if the host has given one.
    pub address: Option<String>,
    /// For the links of a visitor on this machine, whose own address would not work on a phone.
    pub home_address: Option<String>,
}

struct PageFile {
    bytes: Bytes,
    tag: OnceLock<String>,
    deflated: OnceLock<Bytes>,
}

impl Page {
    /// The page that the `page` feature puts in the program.
    #[cfg(feature = "page")]
    pub fn built_in() -> Self {
        static DIST: include_dir::Dir<'_> =
            include_dir::include_dir!("$CARGO_MANIFEST_DIR/web/dist");
        let name = |path: &Path| path.to_string_lossy().into_owned();
        Self::of(DIST.files().map(|file| (name(file.path()), file.contents().into())))
    }

    #[cfg(not(feature = "page"))]
    pub fn built_in() -> Self {
        Self::default()
    }

    /// Reads the files directly in the folder, once. No request ever reaches the disk.
    pub fn read(folder: &Path) -> Result<Self> {
        let read = || {
            ensure!(
                folder.join(INDEX).is_file(),
                "it has no {INDEX}; web/build makes one in web/dist"
            );
            let mut files = Vec::new();
            for entry in fs::read_dir(folder)? {
                let entry = entry?;
                let name = entry.file_name().to_string_lossy().into_owned();
                if entry.path().is_file() && media_type(&name).is_some() {
                    files.push((name, fs::read(entry.path())?.into()));
                }
            }
            Ok(Self::of(files))
        };
        read().with_context(|| format!("cannot serve the page in {}", folder.display()))
    }

    fn of(files: impl IntoIterator<Item = (String, Bytes)>) -> Self {
        let file = |bytes| PageFile { bytes, tag: OnceLock::new(), deflated: OnceLock::new() };
        let files = files.into_iter().map(|(name, bytes)| (name, file(bytes))).collect();
        Self { files, ..Self::default() }
    }

    pub fn is_missing(&self) -> bool {
        self.files.is_empty()
    }

    pub async fn respond(self: Arc<Self>, request: Request) -> Response {
        let name =
            Some(&request.uri().path()[1..]).filter(|name| !name.is_empty()).unwrap_or(INDEX);
        let plain = |status, text| (status, [(header::CONTENT_TYPE, TEXT)], format!("{text}\n"));
        match self.files.get(name).zip(media_type(name)) {
            Some((file, media_type)) => {
                let response = match name {
                    INDEX => self.index(&String::from_utf8_lossy(&file.bytes), &request),
                    _ => file.respond(&request),
                };
                let headers =
                    [(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, "no-cache")];
                (headers, response).into_response()
            }
            None if name == INDEX => plain(StatusCode::OK, NO_PAGE).into_response(),
            None => plain(StatusCode::NOT_FOUND, "Not found").into_response(),
        }
    }

    /// The page learns from a tag that a referee is here, and its link preview needs a whole address.
    fn index(&self, html: &str, request: &Request) -> Response {
        const PICTURE: &str = r#"property="og:image" content=""#;
        let home_address = self.home_address.as_deref().filter(|_| is_local(request));
        let address = escaped(self.address.as_deref().or(home_address).unwrap_or_default());
        let tag = format!("<meta name=\"referee\" content=\"{address}\" />\n</head>");
        let mut html = html.replacen("</head>", &tag, 1);
        if let Some(base) = self.address.clone().or_else(|| address_asked_for(request.headers()))
            && !html.contains(&format!("{PICTURE}http"))
        {
            html = html.replacen(PICTURE, &format!("{PICTURE}{}", escaped(&base)), 1);
        }
        // Only a header can forbid framing. The rest of the policy is the page's own.
        let own = html.split_once("Content-Security-Policy").and_then(|(_, rest)| {
            rest.split_once("content=\"")?.1.split('"').next().map(|it| it.trim_end_matches(';'))
        });
        let policy = format!("{}; frame-ancestors 'none'", own.unwrap_or("default-src 'self'"));
        ([(header::CONTENT_SECURITY_POLICY, policy)], html).into_response()
    }
}

impl PageFile {
    fn respond(&self, request: &Request) -> Response {
        let mentions = |name, word: &str| {
            request
                .headers()
                .get(name)
                .and_then(|it| it.to_str().ok())
                .is_some_and(|it| it.contains(word))
        };
        let tag =
            self.tag.get_or_init(|| format!("W/\"{}\"", hex(&Sha256::digest(&self.bytes)[..8])));
        let headers = [(header::ETAG, tag.as_str()), (header::VARY, "Accept-Encoding")];
        if mentions(header::IF_NONE_MATCH, tag) {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else if !is_local(request) && mentions(header::ACCEPT_ENCODING, "deflate") {
            let deflate = || compress_to_vec_zlib(&self.bytes, 6).into();
            let bytes = block_in_place(|| self.deflated.get_or_init(deflate).clone());
            (headers, [(header::CONTENT_ENCODING, "deflate")], bytes).into_response()
        } else {
            (headers, self.bytes.clone()).into_response()
        }
    }
}

fn is_local(request: &Request) -> bool {
    request.extensions().get() == Some(&Client::Local)
}

fn address_asked_for(headers: &HeaderMap) -> Option<String> {
    let is_secure = headers.get("x-forwarded-proto").is_some_and(|it| it == "https");
    let host = headers.get(header::HOST)?.to_str().ok()?;
    Some(format!("{}://{host}/", if is_secure { "https" } else { "http" }))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}

/// A file of any other kind is no part of the page, and may be a database that lies beside it.
fn media_type(name: &str) -> Option<&'static str> {
    Some(match Path::new(name).extension()?.to_str()? {
        "css" => "text/css; charset=utf-8",
        "ftl" | "txt" => TEXT,
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "wasm" => "application/wasm",
        "webmanifest" => "application/manifest+json",
        "woff2" => "font/woff2",
        _ => return None,
    })
}
