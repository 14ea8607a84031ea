//! `battleship serve`: host the page, and referee matches between devices.

use std::io::Write;
use std::net::IpAddr;
use std::path::PathBuf;

use anstyle::AnsiColor;
use anyhow::{Context, Result};
use serde::Serialize;

use crate::failure::Failure;
use crate::options::Global;
use crate::output::make_folder;
use crate::report::print_json;
use crate::server::{Limits, NO_PAGE, Page, Server, Store, make_room, network};
use crate::store::Folder;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Where to listen; port 0 takes any that is free
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080")]
    listen: String,

    /// Let in other devices on the home network, and print their address with a QR code
    #[arg(long)]
    lan: bool,

    /// Where to keep the matches [default: matches.sqlite in the data folder]
    #[arg(long, value_name = "FILE")]
    database: Option<PathBuf>,

    /// Serve the page that web/build has left in this folder
    #[arg(long, value_name = "FOLDER")]
    page: Option<PathBuf>,

    /// The page's public address, for links
    #[arg(long, value_name = "URL", value_parser = page_address)]
    address: Option<String>,

    /// Believe the X-Forwarded-For of a proxy at this address, as well as of one on this machine
    #[arg(long, value_name = "IP")]
    proxy: Vec<IpAddr>,

    #[command(flatten)]
    limits: Limits,
}

/// What the server says as it starts.
#[derive(Serialize)]
struct Started {
    address: String,
    /// For other devices, the likeliest first.
    home_addresses: Vec<String>,
    database: String,
    connections: usize,
    has_page: bool,
}

#[tokio::main]
pub async fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    let mut page = args.page.as_deref().map_or_else(|| Ok(Page::built_in()), Page::read)?;
    let listener = network::listen(&args.listen, args.lan).with_context(|| {
        format!("cannot listen on {}; choose another address or port with --listen", args.listen)
    })?;
    let database = args.database.clone().map_or_else(default_database, Ok)?;
    let store = Store::open(&database)?;
    let mut limits = args.limits;
    limits.connections = make_room(limits.connections);

    let listening = listener.local_addr()?;
    let started = Started {
        address: network::own_address(listening),
        home_addresses: network::home_addresses(listening),
        database: database.display().to_string(),
        connections: limits.connections,
        has_page: !page.is_missing(),
    };
    page.address.clone_from(&args.address);
    page.home_address = started.home_addresses.first().filter(|_| args.lan).cloned();
    let announce = || if global.json { Ok(print_json(&started)?) } else { started.print(args) };
    Ok(Server { listener, store, page, limits, proxies: args.proxy.clone() }.run(announce).await?)
}

fn default_database() -> Result<PathBuf> {
    let folder =
        Folder::locate().context("there is no data folder; name a file with --database")?;
    let path = folder.file("matches.sqlite");
    path.parent().map(make_folder).transpose()?;
    Ok(path)
}

fn page_address(text: &str) -> Result<String, &'static str> {
    let is_web = text.starts_with("https://") || text.starts_with("http://");
    let address = is_web.then(|| format!("{}/", text.trim_end_matches('/')));
    address.ok_or("it must start with https:// or http://")
}

impl Started {
    fn print(&self, args: &Args) -> Result<()> {
        let mut text = format!("Serving {} (Ctrl-C stops)\n", self.address);
        text += &format!("Matches are kept in {}\n", self.database);
        if !self.has_page {
            text += &format!("{NO_PAGE}\n");
        }
        if self.connections < args.limits.connections {
            text += &format!(
                "The system's limit on open files allows {} connections.\n",
                self.connections
            );
        }
        match &self.home_addresses[..] {
            [] if args.lan => text += "This machine is on no network, so only it can connect.\n",
            [] => text += "To let in a phone on your home network, add --lan.\n",
            [first, others @ ..] => {
                text += &format!("On your network, open {first} or scan this:\n");
                let light_on_dark = AnsiColor::BrightWhite.on(AnsiColor::Black);
                for line in network::qr_code(first).unwrap_or_default().lines() {
                    text += &format!("{light_on_dark}{line}{light_on_dark:#}\n");
                }
                if !others.is_empty() {
                    text += &format!("If that does not open, try {}\n", others.join(" or "));
                }
            }
        }
        // A reader that wanted only the first line, or none, is no reason to stop serving.
        let _ = anstream::stdout().write_all(text.as_bytes());
        Ok(())
    }
}
