//! Just enough of the WebDriver protocol to start a browser with no screen and command it.

use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

/// How long anything may take on a busy machine.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Chromium,
    Firefox,
    WebKit,
}

/// Whether pages may run scripts. The driver's own scripts run either way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scripts {
    Allowed,
    Blocked,
}

/// Whether each command waits until the page has loaded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loading {
    Awaited,
    Ignored,
}

/// Runs a program until its input closes, and then clears away its children and their files. A
/// shared browser is never dropped, but the input closes however the tests end.
const MINDER: &str = r#"
    export TMPDIR=$(mktemp -d)
    "$@" &
    read -r _
    trap '' TERM
    kill -TERM -$$
    wait
    rm -rf "$TMPDIR""#;

/// A program that ends when this is dropped, or else with the tests.
struct Process(Child);

impl Process {
    fn command(program: &str) -> Command {
        let is_found = Command::new("sh").args(["-c", "command -v $0", program]).output();
        assert!(is_found.is_ok_and(|it| it.status.success()), "needs {program}");
        let mut command = Command::new("sh");
        command.args(["-c", MINDER, "sh", program]).stdin(Stdio::piped()).stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command
    }

    fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // This closes its input first.
        let _ = self.0.wait();
    }
}

pub struct Driver {
    agent: ureq::Agent,
    address: String,
    _process: Process,
    _display: Option<Process>,
}

impl Driver {
    pub fn start(kind: Kind, scripts: Scripts, loading: Loading) -> Self {
        let mut command = Process::command(match kind {
            Kind::Chromium => "chromedriver",
            Kind::Firefox => "geckodriver",
            Kind::WebKit => "WebKitWebDriver",
        });
        let _display = (kind == Kind::WebKit).then(|| give_display(&mut command));
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let _process = Process::start(command.arg(format!("--port={port}")).stdout(Stdio::null()));
        let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent = config.timeout_global(Some(2 * PATIENCE)).build().into();
        let address = format!("http://127.0.0.1:{port}/session");
        let mut driver = Self { agent, address, _process, _display };
        assert!(eventually(|| TcpStream::connect(("127.0.0.1", port)).is_ok()));
        let mut wanted = options(kind, scripts);
        wanted["pageLoadStrategy"] =
            json!(if loading == Loading::Awaited { "normal" } else { "none" });
        let session = driver.post("", json!({"capabilities": {"alwaysMatch": wanted}}));
        driver.address += &format!("/{}", session["sessionId"].as_str().unwrap());
        driver
    }

    pub fn get(&self, path: &str) -> Value {
        answer(self.agent.get(format!("{}{path}", self.address)).call().unwrap()).unwrap()
    }

    pub fn post(&self, path: &str, body: Value) -> Value {
        self.try_post(path, body).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn try_post(&self, path: &str, body: Value) -> Result<Value, Value> {
        let request = self.agent.post(format!("{}{path}", self.address));
        let response = request.content_type("application/json").send(body.to_string());
        answer(response.map_err(|error| error.to_string())?)
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = self.agent.delete(&self.address).call();
    }
}

fn answer(mut response: ureq::http::Response<ureq::Body>) -> Result<Value, Value> {
    let mut answer: Value = serde_json::from_reader(response.body_mut().as_reader()).unwrap();
    let value = answer["value"].take();
    if response.status().is_success() { Ok(value) } else { Err(value) }
}

/// Waits for something that a busy machine may take a while over.
pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        if Instant::now() > deadline {
            return false;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    true
}

/// WebKit has no headless mode, so it gets a screen in memory.
fn give_display(command: &mut Command) -> Process {
    let flags = ["-displayfd", "1", "-screen", "0", "1280x2400x24"];
    let mut display = Process::start(Process::command("Xvfb").args(flags).stdout(Stdio::piped()));
    let number =
        BufReader::new(display.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    command.env("DISPLAY", format!(":{number}")).env("GDK_BACKEND", "x11");
    display
}

fn options(kind: Kind, scripts: Scripts) -> Value {
    let allowed = scripts == Scripts::Allowed;
    match kind {
        Kind::Chromium => {
            let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
                         --disable-background-networking --disable-component-update";
            let flags = flags.split(' ').chain(is_root().then_some("--no-sandbox"));
            let setting = if allowed { 1 } else { 2 };
            let prefs = json!({"profile.managed_default_content_settings.javascript": setting});
            json!({"goog:chromeOptions": {"args": Vec::from_iter(flags), "prefs": prefs}})
        }
        Kind::Firefox => {
            let prefs = json!({"javascript.enabled": allowed});
            json!({"moz:firefoxOptions": {"args": ["-headless"], "prefs": prefs}})
        }
        // The driver needs the engine itself, so this only strips scripts from pages.
        Kind::WebKit => {
            let args = ["--automation".to_owned(), format!("--enable-javascript-markup={allowed}")];
            json!({"webkitgtk:browserOptions": {"args": args}})
        }
    }
}

/// Chromium's sandbox will not start as root.
fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout == b"0\n")
}
