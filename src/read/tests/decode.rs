use crate::read::{self, MAX_BYTES, decode};

#[test]
fn every_encoding_gives_the_same_text() {
    let text = "Grille café\r\n53·—7";
    for marked in [text.to_owned(), format!("\u{feff}{text}")] {
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [marked.as_bytes(), &little, &big] {
            assert_eq!(decode(bytes).unwrap(), text);
        }
    }
    assert_eq!(decode(b"Grille caf\xe9\r\n53\xb7\x977").unwrap(), text);
}

#[test]
fn binary_files_are_told_what_to_do() {
    for bytes in [
        &b"PK\x03\x04\x14\0"[..],
        b"\x89PNG\r\n",
        b"%PDF-1.7",
        b"\0\0\0\x18ftyp",
        b"\x01\x02",
    ] {
        assert!(decode(bytes).unwrap_err().contains("Save it as CSV"));
    }
}

#[test]
fn every_reader_refuses_more_than_ten_megabytes() {
    let text = " ".repeat(MAX_BYTES + 1);
    let errors = [
        decode(text.as_bytes()).err(),
        read::sudokus(&text).err(),
        read::letters(&text).err(),
        read::items(&text).err(),
        read::position(&text, 8).err(),
    ];
    assert!(
        errors
            .into_iter()
            .all(|error| error.unwrap().contains("10 MB"))
    );
}
