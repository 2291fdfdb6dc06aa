//! Mistakes in the shop's and the achievements' data.

use crate::source::Source;

#[test]
fn each_mistake_is_refused_with_its_file_line_and_cause() {
    let (shop, medals) = ("data/shop.toml", "data/achievements.toml");
    for (path, good, bad, cause) in [
        (shop, "price = 90", "price = 251", "from 1 to 250"),
        (shop, "\"life\"", "\"lfie\"", "no pickup named"),
        (shop, "\"Laser\"", "'La\",1,\"ser'", "letters"),
        (medals, "[\"bug\"]", "[\"bugs\"]", "no feat named"),
        (medals, "100_000", "15_000", "multiple of 10,000"),
        (medals, ", least = 200", "", "needs `feats`"),
        (medals, "\"Tycoon\"", "\"Millionaire\"", "1 to 8"),
    ] {
        let mut source = Source::new();
        let line = source.replace(path, good, bad);
        let error = source.refusal();
        assert!(error.contains(&format!("{path}:{line}:")), "{error}");
        assert!(error.contains(cause), "{error}");
    }
}
