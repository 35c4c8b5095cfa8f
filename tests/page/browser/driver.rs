//! Just enough of the WebDriver protocol to start a headless browser and command it.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Chromium,
    Firefox,
}

/// Whether pages may run scripts. The driver's own scripts run either way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scripts {
    Allowed,
    Blocked,
}

pub struct Driver {
    process: Child,
    agent: ureq::Agent,
    address: String,
}

impl Driver {
    pub fn start(kind: Kind, scripts: Scripts) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let program = if kind == Kind::Chromium { "chromedriver" } else { "geckodriver" };
        let mut command = Command::new(program);
        command.arg(format!("--port={port}")).stdout(Stdio::null()).stderr(Stdio::null());
        let process = command.spawn().unwrap_or_else(|error| panic!("needs {program}: {error}"));
        let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
        let address = format!("http://127.0.0.1:{port}/session");
        let mut driver = Self { process, agent: config.build().into(), address };
        assert!(eventually(|| TcpStream::connect(("127.0.0.1", port)).is_ok()));
        let wanted = json!({"capabilities": {"alwaysMatch": options(kind, scripts)}});
        let session = driver.post("", wanted);
        driver.address += &format!("/{}", session["sessionId"].as_str().unwrap());
        driver
    }

    pub fn post(&self, path: &str, body: Value) -> Value {
        self.try_post(path, body).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn try_post(&self, path: &str, body: Value) -> Result<Value, Value> {
        let request = self.agent.post(format!("{}{path}", self.address));
        let mut response = request.content_type("application/json").send(body.to_string()).unwrap();
        let mut answer: Value = serde_json::from_reader(response.body_mut().as_reader()).unwrap();
        let value = answer["value"].take();
        if response.status().is_success() { Ok(value) } else { Err(value) }
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = self.agent.delete(&self.address).call();
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// Waits for something that a busy machine may take a while over.
pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !holds() {
        if Instant::now() > deadline {
            return false;
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    true
}

fn options(kind: Kind, scripts: Scripts) -> Value {
    let allowed = scripts == Scripts::Allowed;
    if kind == Kind::Firefox {
        let prefs = json!({"javascript.enabled": allowed});
        return json!({"moz:firefoxOptions": {"args": ["-headless"], "prefs": prefs}});
    }
    let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
                 --disable-background-networking --disable-component-update";
    let flags: Vec<_> = flags.split(' ').chain(is_root().then_some("--no-sandbox")).collect();
    let setting = if allowed { 1 } else { 2 };
    let prefs = json!({"profile.managed_default_content_settings.javascript": setting});
    json!({"goog:chromeOptions": {"args": flags, "prefs": prefs}})
}

/// Chromium's sandbox will not start as root.
fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout == b"0\n")
}
