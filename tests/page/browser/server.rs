//! A web server for one page, since a sandboxed frame may not load a file again.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::Arc;
use std::thread;

/// Serves `page` on this machine until the program ends, and gives its address.
/// Each line of `headers` ends in `\r\n`.
pub fn serve(page: impl AsRef<[u8]>, headers: &str) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/game", listener.local_addr().unwrap());
    let head = format!("HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n{headers}\r\n");
    let response: Arc<[u8]> = [head.as_bytes(), page.as_ref()].concat().into();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let response = Arc::clone(&response);
            // A browser opens connections that it never uses, so each needs its own thread.
            thread::spawn(move || {
                let mut request = BufReader::new(&stream).lines().map_while(Result::ok);
                if request.any(|line| line.is_empty()) {
                    let _ = stream.write_all(&response);
                }
            });
        }
    });
    address
}

/// Serves a page that holds one frame, the size of a phone. It is in the very corner, since
/// chromedriver does not always allow for a frame's offset when it clicks.
pub fn serve_framed(attributes: &str) -> String {
    let frame = format!("<iframe width=360 height=640 frameborder=0 {attributes}></iframe>");
    serve(format!("<body marginwidth=0 marginheight=0>{frame}"), "")
}
