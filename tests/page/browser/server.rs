//! A web server for one page, for what a file cannot show: sandboxed frames, and slow links.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, OnceLock};
use std::thread;

/// Serves `page` on this machine until the program ends, and gives its address.
/// Each line of `headers` ends in `\r\n`.
pub fn serve(page: impl AsRef<[u8]>, headers: &str) -> String {
    let response = [head(headers).as_bytes(), page.as_ref()].concat();
    answer_with(move |mut stream| _ = stream.write_all(&response))
}

/// Serves the first `sent` bytes of `page`, and the rest only once the function has been called.
pub fn serve_slowly(page: Vec<u8>, sent: usize) -> (String, impl Fn()) {
    let gate = Arc::new(OnceLock::new());
    let opened = Arc::clone(&gate);
    let address = answer_with(move |mut stream| {
        let _ = stream.write_all(&[head("").as_bytes(), &page[..sent]].concat());
        opened.wait();
        let _ = stream.write_all(&page[sent..]);
    });
    (address, move || _ = gate.set(()))
}

fn head(headers: &str) -> String {
    format!("HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n{headers}\r\n")
}

fn answer_with(respond: impl Fn(&TcpStream) + Send + Sync + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/game", listener.local_addr().unwrap());
    let respond = Arc::new(respond);
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let respond = Arc::clone(&respond);
            // A browser opens connections that it never uses, so each needs its own thread.
            thread::spawn(move || {
                let mut request = BufReader::new(&stream).lines().map_while(Result::ok);
                if request.any(|line| line.is_empty()) {
                    respond(&stream);
                }
            });
        }
    });
    address
}

/// Serves a page that holds one frame, the size of a phone. It is in the very corner, since
/// chromedriver does not always allow for a frame's offset when it clicks.
pub fn serve_framed(attributes: &str) -> String {
    serve_framed_at((360, 640), attributes)
}

pub fn serve_framed_at((width, height): (u32, u32), attributes: &str) -> String {
    let frame =
        format!("<iframe width={width} height={height} frameborder=0 {attributes}></iframe>");
    serve(format!("<body marginwidth=0 marginheight=0>{frame}"), "")
}
