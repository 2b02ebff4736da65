//! Readers of what users type, paste and drop. They know shapes, not the rules of a problem.

pub(crate) const MAX_BYTES: usize = 10 * 1024 * 1024;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    pub title: Option<String>,
    pub cells: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Number(f64),
    Text(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Position {
    pub n: usize,
    pub queens: Vec<(usize, usize)>,
}

pub(crate) fn decode(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() > MAX_BYTES {
        return Err("This is larger than 10 MB.".into());
    }
    Ok(String::from_utf8_lossy(bytes).into_owned())
}

pub(crate) fn sudokus(text: &str) -> Result<Vec<Puzzle>, String> {
    let cell = |mark: char| mark.to_digit(10).or((mark == '.').then_some(0));
    let cells: Vec<u8> = text.chars().filter_map(cell).map(|d| d as u8).collect();
    match cells.len() {
        16 | 81 => Ok(vec![Puzzle { title: None, cells }]),
        found => Err(format!("Found {found} cells. A Sudoku has 81 or 16.")),
    }
}

pub(crate) fn letters(text: &str) -> Result<Vec<Vec<char>>, String> {
    let cells = |row: &str| row.chars().filter(|c| c.is_alphanumeric()).collect();
    let mut grid: Vec<Vec<char>> = text.split(['/', '\n', ']']).map(cells).collect();
    grid.retain(|row| !row.is_empty());
    if grid.is_empty() || grid.iter().any(|row| row.len() != grid[0].len()) {
        return Err("Every row needs the same number of letters.".into());
    }
    Ok(grid)
}

pub(crate) fn write_letters(grid: &[Vec<char>]) -> String {
    let rows: Vec<String> = grid.iter().map(String::from_iter).collect();
    rows.join("/")
}

pub(crate) fn items(text: &str) -> Result<Vec<Value>, String> {
    let words = text.split([',', ' ', '\n', '[', ']', '"']);
    let words = words.filter(|word| !word.is_empty());
    let numbers = words.clone().map(|word| word.parse().map(Value::Number));
    let numbers: Result<_, _> = numbers.collect();
    Ok(numbers.unwrap_or_else(|_| words.map(|word| Value::Text(word.into())).collect()))
}

pub(crate) fn write_items(items: &[Value]) -> String {
    let spell = |item: &Value| match item {
        Value::Number(number) => number.to_string(),
        Value::Text(text) => text.clone(),
    };
    items.iter().map(spell).collect::<Vec<_>>().join(",")
}

pub(crate) fn position(text: &str, n: usize) -> Result<Position, String> {
    let pair = |word: &str| {
        let (row, col) = word.trim().split_once('.')?;
        Some((row.parse().ok()?, col.parse().ok()?))
    };
    let queens: Option<Vec<_>> = text.split_terminator(',').map(pair).collect();
    let queens = queens.ok_or("Write squares as row.col, like 3.3,4.1.")?;
    Ok(Position { n, queens })
}
