//! Number literals.

use crate::value::Number;

fn count(text: &[u8], radix: u32) -> usize {
    text.iter()
        .take_while(|&&byte| char::from(byte).is_digit(radix))
        .count()
}

/// Reads the number that starts `text`, if one does, and gives its length too.
pub fn scan_number(text: &[u8]) -> Result<Option<(Number, usize)>, String> {
    let (radix, start) = match text {
        [b'$', ..] => (16, 1),
        [b'%', ..] => (2, 1),
        [b'@', ..] => (8, 1),
        [b'0', b'x', digit, ..] if digit.is_ascii_hexdigit() => (16, 2),
        [b'0', b'b', b'0' | b'1', ..] => (2, 2),
        _ => {
            let whole = count(text, 10);
            if text.get(whole) == Some(&b'.') {
                let end = whole + 1 + count(&text[whole + 1..], 10);
                let float = String::from_utf8_lossy(&text[..end]).parse().ok();
                return Ok(float.map(|value| (Number::Float(value), end)));
            }
            // A leading zero means octal, unless an 8 or a 9 follows.
            (
                if text.starts_with(b"0") && count(text, 8) == whole {
                    8
                } else {
                    10
                },
                0,
            )
        }
    };
    let mut value = 0i64;
    let mut end = start;
    while let Some(digit) = text
        .get(end)
        .and_then(|&byte| char::from(byte).to_digit(radix))
    {
        value = value
            .checked_mul(radix.into())
            .and_then(|value| value.checked_add(digit.into()))
            .ok_or("the number does not fit in 64 bits")?;
        end += 1;
    }
    Ok((end > start).then_some((Number::Int(value), end)))
}
