//! CSV that opens safely in a spreadsheet.

/// One value of a row.
#[derive(Clone, Copy)]
pub enum Cell<'a> {
    /// Written with every digit, so that it reads back the same.
    Number(f64),
    /// Never taken for a formula.
    Text(&'a str),
}

/// A CSV document being written.
pub struct Csv(csv::Writer<Vec<u8>>);

impl Csv {
    /// A table with these column names.
    pub fn new(columns: &[&str]) -> Self {
        let mut table = Self(csv::WriterBuilder::new().flexible(true).from_writer(Vec::new()));
        table.row(columns.iter().map(|name| Cell::Text(name)));
        table
    }

    /// Adds a row.
    pub fn row<'a>(&mut self, cells: impl IntoIterator<Item = Cell<'a>>) {
        let fields = cells.into_iter().map(|cell| match cell {
            Cell::Number(value) => number(value),
            // A spreadsheet would run a name such as `=cmd()` or `-1+2`.
            Cell::Text(text) if text.starts_with(['=', '+', '-', '@', '\t', '\r']) => {
                format!("'{text}")
            }
            Cell::Text(text) => text.to_owned(),
        });
        self.0.write_record(fields).expect("writing to memory cannot fail");
    }

    /// The finished document.
    pub fn finish(self) -> String {
        let bytes = self.0.into_inner().expect("writing to memory cannot fail");
        String::from_utf8(bytes).expect("every field was a string")
    }
}

fn number(value: f64) -> String {
    match value.abs() {
        0.0 => "0".to_owned(),
        1e-6..1e15 => value.to_string(),
        _ => format!("{value:e}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text_and_numbers_stay_numbers() {
        let mut table = Csv::new(&["name", "x"]);
        table.row([Cell::Text("=1+1"), Cell::Number(-2.5)]);
        table.row([Cell::Text("a, \"b\""), Cell::Number(-0.0)]);
        assert_eq!(table.finish(), "name,x\n'=1+1,-2.5\n\"a, \"\"b\"\"\",0\n");
    }
}
