//! The map and key as Markdown.

pub fn site(site: &underdelve::Site) -> String {
    format!("# {}", crate::text::site(site))
}
