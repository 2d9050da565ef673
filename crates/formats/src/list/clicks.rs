//! Reads a count of clicks in any locale. Clicks are whole, so `1.234` and `1,234` can only be thousands.
//! It rounds nothing, and does not expand `1.2K`.

pub(super) fn parse_clicks(cell: &str) -> Option<u64> {
    let whole = match cell.rsplit_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => cell,
    };
    let Some(mark) = whole.chars().find(|c| !c.is_ascii_digit()) else {
        return whole.parse().ok();
    };
    if !(matches!(mark, '.' | ',' | '\'' | '’') || mark.is_whitespace()) || whole.starts_with('0') {
        return None;
    }
    let last = whole.matches(mark).count();
    whole.split(mark).enumerate().try_fold(0_u64, |total, (index, group)| {
        let fits = match group.len() {
            1 => index == 0,
            // India groups by two, but for the last three digits.
            2 => index < last,
            length => length == 3,
        };
        let value: u64 = group.parse().ok().filter(|_| fits && !group.starts_with('+'))?;
        total.checked_mul(10_u64.pow(group.len() as u32))?.checked_add(value)
    })
}
