//! Lines of bounded length, from UTF-8 or UTF-16 with any kind of line end.

use std::io::{self, BufReader, Bytes, ErrorKind, Read};

/// The longest line, in bytes of UTF-8 or units of UTF-16. A 64x64 board in JSON needs a third.
pub const LONGEST: usize = 1 << 16;
/// Input that goes on this long with no line end may never have one.
const HOPELESS: usize = 1 << 24;

#[derive(Debug)]
pub struct Line {
    /// From 1.
    pub number: u64,
    /// `None` if the line is too long.
    pub text: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

#[derive(Debug)]
pub struct Lines<R> {
    bytes: Bytes<BufReader<R>>,
    /// Bytes that were read to find the encoding, last first.
    unread: Vec<u8>,
    encoding: Option<Encoding>,
    units: Vec<u16>,
    count: u64,
    after_carriage_return: bool,
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            bytes: BufReader::with_capacity(LONGEST, input).bytes(),
            unread: Vec::new(),
            encoding: None,
            units: Vec::new(),
            count: 0,
            after_carriage_return: false,
            ended: false,
        }
    }

    /// Never reads past the line's end, so a slow writer gets each answer before its next line.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        let encoding = match self.encoding {
            Some(known) => known,
            None => self.find_encoding()?,
        };
        self.units.clear();
        for _ in 0..HOPELESS {
            let Some(unit) = self.unit(encoding)? else {
                return Ok((!self.units.is_empty()).then(|| self.finish_line(encoding)));
            };
            let second_half = self.after_carriage_return && unit == u16::from(b'\n');
            self.after_carriage_return = unit == u16::from(b'\r');
            match u8::try_from(unit) {
                _ if second_half => {}
                Ok(b'\r' | b'\n') => return Ok(Some(self.finish_line(encoding))),
                _ if self.units.len() <= LONGEST => self.units.push(unit),
                _ => {}
            }
        }
        Err(not_text(&format!("line {} has no end in {HOPELESS} characters", self.count + 1)))
    }

    /// Text in another encoding can only be in a label, so it is replaced and not refused.
    fn finish_line(&mut self, encoding: Encoding) -> Line {
        self.count += 1;
        let text = (self.units.len() <= LONGEST).then(|| match encoding {
            Encoding::Utf8 => String::from_utf8(self.units.iter().map(|&u| u as u8).collect())
                .unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into_owned()),
            _ => String::from_utf16_lossy(&self.units),
        });
        // Files joined end to end have a byte-order mark on later lines too.
        let unmarked =
            |text: String| text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text);
        Line { number: self.count, text: text.map(unmarked) }
    }

    fn find_encoding(&mut self) -> io::Result<Encoding> {
        let mut start = Vec::new();
        // Four bytes tell every kind apart, but a first line that is shorter must not wait.
        while start.len() < 4 && !(start.len() > 1 && start.ends_with(b"\n")) {
            let Some(byte) = self.byte()? else { break };
            start.push(byte);
        }
        let encoding = match start[..] {
            [b'P', b'K', 3, 4] | [0xd0, 0xcf, 0x11, 0xe0] => {
                return Err(not_text("it is a workbook or an archive: save the sheet as CSV"));
            }
            [0xff, 0xfe, 0, 0] | [0, 0, 0xfe, 0xff] => {
                return Err(not_text("it is in UTF-32: save it as UTF-8"));
            }
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => Encoding::Utf16Little,
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => Encoding::Utf16Big,
            _ => Encoding::Utf8,
        };
        self.unread = start.into_iter().rev().collect();
        Ok(*self.encoding.insert(encoding))
    }

    fn unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let Some(first) = self.byte()? else { return Ok(None) };
        let join = match encoding {
            Encoding::Utf8 => return Ok(Some(first.into())),
            Encoding::Utf16Little => u16::from_le_bytes,
            Encoding::Utf16Big => u16::from_be_bytes,
        };
        let cut_short = char::REPLACEMENT_CHARACTER as u16;
        Ok(Some(self.byte()?.map_or(cut_short, |second| join([first, second]))))
    }

    /// A terminal reports the end of input only once, so it is remembered.
    fn byte(&mut self) -> io::Result<Option<u8>> {
        if self.ended || !self.unread.is_empty() {
            return Ok(self.unread.pop());
        }
        let byte = self.bytes.next().transpose()?;
        self.ended = byte.is_none();
        Ok(byte)
    }
}

fn not_text(cause: &str) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause)
}
