//! How a file's bytes become a document.

use kifu::gungi::Position;
use kifu::{Document, Error, ReadOptions};
use kifu_messages::{Message, message};

/// A name in here is known to the library.
#[derive(Clone, Default)]
enum Encoding {
    #[default]
    Detected,
    /// For all files, as on the command line.
    Preset(String),
    /// For one file, in the app.
    Chosen(String),
}

#[derive(Clone, Default)]
pub struct ReadSettings {
    encoding: Encoding,
    /// The start of the Gungi records that have no tags.
    gungi_start: Option<Position>,
}

impl ReadSettings {
    /// For all files. What is `None` is told from each file's content.
    pub fn new(encoding: Option<&str>, gungi_start: Option<Position>) -> Result<Self, Error> {
        let encoding = encoding.map(known).transpose()?.map_or(Encoding::Detected, Encoding::Preset);
        Ok(Self { encoding, gungi_start })
    }

    /// With the user's choice for one file.
    pub(crate) fn with_encoding(&self, name: Option<&str>) -> Result<Self, Error> {
        let encoding = name.map(known).transpose()?.map_or(Encoding::Detected, Encoding::Chosen);
        Ok(Self { encoding, ..self.clone() })
    }

    /// For a file that kifu has edited, and so is UTF-8 whatever it was before.
    pub fn detecting(&self) -> Self {
        Self { encoding: Encoding::Detected, ..self.clone() }
    }

    /// For a file that now holds this document. An edit ends the choice of an encoding, and an undo brings it back.
    pub fn for_file_of(&self, document: &Document) -> Self {
        match (kifu::internal::chosen_encoding(document), &self.encoding) {
            (None, _) => self.detecting(),
            (Some(name), Encoding::Detected) => Self { encoding: Encoding::Chosen(name.to_owned()), ..self.clone() },
            (Some(_), _) => self.clone(),
        }
    }

    /// As the user has spelled it in the app.
    pub(crate) fn chosen_encoding(&self) -> Option<&str> {
        if let Encoding::Chosen(name) = &self.encoding { Some(name) } else { None }
    }

    /// Unless it is detected.
    pub(crate) fn encoding(&self) -> Option<&str> {
        match &self.encoding {
            Encoding::Detected => None,
            Encoding::Preset(name) | Encoding::Chosen(name) => Some(name),
        }
    }

    pub fn options(&self) -> ReadOptions {
        let options = self.encoding().and_then(|name| ReadOptions::new().encoding(name).ok()).unwrap_or_default();
        match &self.gungi_start {
            Some(start) => options.gungi_start(start.clone()),
            None => options,
        }
    }

    pub fn read(&self, bytes: impl Into<Vec<u8>>) -> Document {
        Document::read(bytes, &self.options())
    }

    pub(crate) fn read_new_version(&self, bytes: Vec<u8>) -> Document {
        self.reread_if_converted(self.read(bytes))
    }

    /// For a later version of the file. If another program has made it UTF-8, the old encoding has garbled it.
    pub fn reread_if_converted(&self, document: Document) -> Document {
        let is_read_as_legacy = kifu::internal::chosen_encoding(&document).is_some_and(|name| name != "UTF-8");
        let bytes = document.as_bytes();
        let is_converted = is_read_as_legacy && !bytes.is_ascii() && str::from_utf8(bytes).is_ok();
        if is_converted { self.detecting().read(bytes) } else { document }
    }
}

/// For a record that someone asks to open.
pub fn ensure_has_game(name: &str, document: &Document) -> Result<(), Message> {
    if !document.games().is_empty() {
        return Ok(());
    }
    let cause = document.errors().next().map(|error| error.message().to_owned()).unwrap_or_default();
    Err(message!("refusal.no-game", name = name, cause = cause))
}

fn known(name: &str) -> Result<String, Error> {
    ReadOptions::new().encoding(name).map(|_| name.to_owned())
}
