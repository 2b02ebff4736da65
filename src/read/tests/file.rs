use super::{items, letters, position, sudokus};
use crate::read::{Input, MAX_BYTES, import_file};

/// The bytes are read as UTF-8, as a browser reads a file with no byte order mark.
fn check(bytes: &[u8], input: Input) -> Result<(), String> {
    let text = String::from_utf8_lossy(bytes);
    import_file(bytes.len(), &text, &[("field", input)], 8).map(drop)
}

#[test]
fn another_encoding_is_refused_only_if_a_value_suffers() {
    let titled = |body: &[u8]| [b"# Grille du caf\xe9\r\n", body].concat();
    for (input, whole, harmed) in [
        (
            Input::Sudoku,
            &b"1..4\n.4..\n2..3\n.3.."[..],
            &b"1\xb7\xb74\n.4..\n2..3\n.3.."[..],
        ),
        (Input::Letters, b"TEA\nEAT", b"TH\xc9\nEAT"),
        (Input::Items, b"tea, milk", b"th\xe9, milk"),
        (
            Input::Squares,
            b".Q..\n...Q\nQ...\n..Q.",
            b"\xb7Q\xb7\xb7\n...Q\nQ...\n..Q.",
        ),
    ] {
        assert_eq!(check(&titled(whole), input), Ok(()));
        assert!(
            check(&titled(harmed), input)
                .unwrap_err()
                .contains("Save it as UTF-8")
        );
    }
}

#[test]
fn binary_files_are_told_what_to_do() {
    for bytes in [
        &b"PK\x03\x04\x14\0"[..],
        b"\x89PNG\r\n\x1a\n\0",
        b"%PDF-1.7",
        b"\0\0\0\x18ftyp",
        b"\x01\x02",
        b"1\0,\x002\0",
    ] {
        assert!(
            check(bytes, Input::Items)
                .unwrap_err()
                .contains("Save it as CSV")
        );
    }
}

#[test]
fn an_empty_file_is_not_an_empty_list() {
    assert!(check(b"\r\n", Input::Items).unwrap_err().contains("empty"));
}

#[test]
fn every_reader_refuses_more_than_ten_megabytes() {
    let text = " ".repeat(MAX_BYTES + 1);
    let errors = [
        check(text.as_bytes(), Input::Items).err(),
        sudokus(&text).err(),
        letters(&text).err(),
        items(&text).err(),
        position(&text, 8).err(),
    ];
    assert!(
        errors
            .into_iter()
            .all(|error| error.unwrap().contains("10 MB"))
    );
}
