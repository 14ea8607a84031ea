//! Where other devices can find the server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// The address to open on this machine.
pub fn own_address(listening: SocketAddr) -> String {
    let ip =
        if listening.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { listening.ip() };
    url(ip, listening.port())
}

/// The addresses on the home network, the likeliest first.
pub fn home_addresses(listening: SocketAddr) -> Vec<String> {
    let mut ips = vec![listening.ip()];
    if listening.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        ips = interfaces.iter().map(|it| it.ip()).filter(IpAddr::is_ipv4).collect();
    }
    likeliest_first(ips).into_iter().map(|ip| url(ip, listening.port())).collect()
}

/// Home routers mostly give out 192.168, and containers take 172.
fn likeliest_first(mut ips: Vec<IpAddr>) -> Vec<IpAddr> {
    ips.retain(|ip| !ip.is_loopback() && !matches!(ip, IpAddr::V4(ip) if ip.is_link_local()));
    ips.sort_by_key(|ip| match ip {
        IpAddr::V4(ip) if ip.is_private() => {
            [192, 10, 172].iter().position(|&it| it == ip.octets()[0])
        }
        _ => Some(3),
    });
    ips
}

fn url(ip: IpAddr, port: u16) -> String {
    format!("http://{}/", SocketAddr::new(ip, port))
}

/// The lines of a QR code, to be drawn light on dark. `None` if the text is too long for one.
pub fn qr_code(text: &str) -> Option<String> {
    let code = QrCode::new(text).ok()?;
    Some(code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_before_containers() {
        let ips =
            |list: &str| list.split(' ').map(|it| it.parse().unwrap()).collect::<Vec<IpAddr>>();
        assert_eq!(
            likeliest_first(ips("127.0.0.1 192.0.2.1 172.17.0.1 169.254.1.1 10.0.0.2 192.168.1.5")),
            ips("192.168.1.5 10.0.0.2 172.17.0.1 192.0.2.1")
        );
    }
}
