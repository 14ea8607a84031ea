//! Where the server listens, and where other devices can find it.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::net::{TcpListener, TcpSocket};

/// Every open page comes back at once after a restart, which the usual backlog of 128 cannot take.
const BACKLOG: u32 = 4096;

/// Listens at the address, or for the home network on its port of every interface.
pub fn listen(address: &str, is_for_home_network: bool) -> io::Result<TcpListener> {
    let found = address.to_socket_addrs()?.min_by_key(SocketAddr::is_ipv6);
    let mut address = found.ok_or(io::ErrorKind::AddrNotAvailable)?;
    if is_for_home_network && address.ip().is_loopback() {
        address.set_ip(Ipv4Addr::UNSPECIFIED.into());
    }
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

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
