//! Reads a crate's sources, from its root through every `mod`, and notes the paths in them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};
use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use syn::{
    Attribute, ItemMod, ItemUse, LitStr, Meta, Token, UseTree,
    ext::IdentExt,
    punctuated::Punctuated,
    visit::{self, Visit},
};

/// What a crate's code says of its modules. Test code is left out.
#[derive(Default)]
pub struct Scan {
    /// The top-level ones.
    pub modules: BTreeSet<String>,
    pub test_modules: BTreeSet<String>,
    /// Where each name that the root imports comes from: `use game::Game` maps `Game` to `game`.
    pub root_imports: BTreeMap<String, String>,
    pub references: Vec<Reference>,
    pub globs: Vec<Place>,
}

/// A path that goes through the crate's root.
pub struct Reference {
    pub place: Place,
    /// The top-level module that holds it.
    pub from: String,
    /// Its first name after the root.
    pub to: String,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub file: PathBuf,
    line: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file.display(), self.line)
    }
}

impl Scan {
    /// `root_file`, and every path in the result, is relative to `base`.
    pub fn of_crate(base: &Path, root_file: &Path) -> Result<Self> {
        let mut scan = Self::default();
        let folder = root_file.parent().context("a crate's root is a file")?;
        let mut pending = vec![(root_file.to_owned(), Vec::new())];
        while let Some((file, module)) = pending.pop() {
            let syntax = parse(base, &file)?;
            let mut visitor =
                Visitor { scan: &mut scan, file: &file, module, is_test: false, declared: vec![] };
            visitor.visit_file(&syntax);
            for module in visitor.declared.into_iter().rev() {
                let stem = folder.join(module.join("/"));
                let candidates = [stem.with_extension("rs"), stem.join("mod.rs")];
                let found = candidates.into_iter().find(|it| base.join(it).is_file());
                let missing = || format!("there is no file for the module {}", stem.display());
                pending.push((found.with_context(missing)?, module));
            }
        }
        Ok(scan)
    }
}

fn parse(base: &Path, file: &Path) -> Result<syn::File> {
    let text = fs::read_to_string(base.join(file))
        .with_context(|| format!("cannot read {}", file.display()))?;
    syn::parse_file(&text)
        .map_err(|error| anyhow!("{}:{}: {error}", file.display(), error.span().start().line))
}

struct Visitor<'a> {
    scan: &'a mut Scan,
    file: &'a Path,
    /// The names from the crate's root down to the code being visited.
    module: Vec<String>,
    /// An attribute is visited before the rest of its node, and sets this until the node ends.
    is_test: bool,
    /// The modules whose code is in other files.
    declared: Vec<Vec<String>>,
}

impl Visitor<'_> {
    fn place(&self, span: Span) -> Place {
        Place { file: self.file.to_owned(), line: span.start().line }
    }

    fn note_path(&mut self, path: &[String], span: Span) {
        if let (false, Some(from)) = (self.is_test, self.module.first())
            && let Some(to) = name_after_root(path, self.module.len())
        {
            let reference =
                Reference { place: self.place(span), from: from.clone(), to: to.clone() };
            self.scan.references.push(reference);
        }
    }

    fn note_glob(&mut self, span: Span) {
        if !self.is_test {
            self.scan.globs.push(self.place(span));
        }
    }

    fn note_imports(&mut self, prefix: &[String], tree: &UseTree) {
        let joined = |ident| [prefix, &[name(ident)]].concat();
        match tree {
            UseTree::Path(it) => self.note_imports(&joined(&it.ident), &it.tree),
            UseTree::Group(it) => it.items.iter().for_each(|tree| self.note_imports(prefix, tree)),
            UseTree::Glob(it) => self.note_glob(it.star_token.span),
            UseTree::Name(it) => self.note_import(&joined(&it.ident), &it.ident),
            UseTree::Rename(it) => self.note_import(&joined(&it.ident), &it.rename),
        }
    }

    fn note_import(&mut self, path: &[String], imported_as: &Ident) {
        self.note_path(path, imported_as.span());
        if self.module.is_empty()
            && !self.is_test
            && let Some(source) = name_after_root(path, 0)
        {
            self.scan.root_imports.insert(name(imported_as), source.clone());
        }
    }

    /// A macro's tokens follow no grammar, so this looks for names joined by `::`. With `prefix`,
    /// they are the inside of an import's braces.
    fn note_tokens(&mut self, prefix: &[String], tokens: TokenStream) {
        let mut path = prefix.to_vec();
        let mut colons = 0;
        for token in tokens {
            let is_joined = colons == 2;
            match &token {
                TokenTree::Punct(it) if it.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Punct(it) if it.as_char() == '*' && is_joined => {
                    self.note_glob(it.span())
                }
                TokenTree::Ident(ident) => {
                    if !is_joined {
                        path.truncate(prefix.len());
                    }
                    path.push(name(ident));
                    self.note_path(&path, ident.span());
                }
                TokenTree::Group(group) => {
                    let is_import = is_joined && group.delimiter() == Delimiter::Brace;
                    self.note_tokens(if is_import { &path } else { &[] }, group.stream());
                    path.truncate(prefix.len());
                }
                TokenTree::Punct(_) | TokenTree::Literal(_) => path.truncate(prefix.len()),
            }
            colons = 0;
        }
    }

    /// As in `#[serde(with = "crate::save::bytes")]`.
    fn note_quoted_paths(&mut self, tokens: TokenStream) {
        for token in tokens {
            let quoted = syn::parse2::<LitStr>(token.into());
            if let Ok(path) = quoted.and_then(|text| text.parse()) {
                self.visit_path(&path);
            }
        }
    }
}

/// Keeps an attribute's effect inside each of these nodes.
macro_rules! scopes {
    ($($method:ident $node:ident),+) => {$(
        fn $method(&mut self, node: &syn::$node) {
            let outside = self.is_test;
            visit::$method(self, node);
            self.is_test = outside;
        }
    )+};
}

impl Visit<'_> for Visitor<'_> {
    scopes! {
        visit_item Item, visit_impl_item ImplItem, visit_trait_item TraitItem, visit_stmt Stmt,
        visit_expr Expr, visit_arm Arm, visit_variant Variant, visit_field Field,
        visit_field_value FieldValue, visit_field_pat FieldPat, visit_fn_arg FnArg
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        self.is_test |= marks_test(attribute);
        if let Meta::List(list) = &attribute.meta
            && list.path.is_ident("serde")
        {
            self.note_quoted_paths(list.tokens.clone());
        }
        visit::visit_attribute(self, attribute);
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        let is_test = self.is_test || item.attrs.iter().any(marks_test);
        if self.module.is_empty() {
            let names = if is_test { &mut self.scan.test_modules } else { &mut self.scan.modules };
            names.insert(name(&item.ident));
        }
        if is_test {
            return;
        }
        self.module.push(name(&item.ident));
        match &item.content {
            Some((_, items)) => items.iter().for_each(|item| self.visit_item(item)),
            None => self.declared.push(self.module.clone()),
        }
        self.module.pop();
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.is_test |= item.attrs.iter().any(marks_test);
        self.note_imports(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names: Vec<_> = path.segments.iter().map(|segment| name(&segment.ident)).collect();
        if let Some(first) = path.segments.first() {
            self.note_path(&names, first.ident.span());
        }
        visit::visit_path(self, path);
    }

    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        self.note_tokens(&[], tokens.clone());
    }
}

fn name(ident: &Ident) -> String {
    ident.unraw().to_string()
}

/// `None` if the path, written `depth` modules below the crate's root, does not go through the root.
fn name_after_root(path: &[String], depth: usize) -> Option<&String> {
    match path.split_first()? {
        (first, rest) if first == "crate" => rest.first(),
        (first, rest) if first == "self" => name_after_root(rest, depth),
        (first, rest) if first == "super" => name_after_root(rest, depth.checked_sub(1)?),
        (first, _) => (depth == 0).then_some(first),
    }
}

fn marks_test(attribute: &Attribute) -> bool {
    attribute.path().is_ident("test")
        || attribute.path().is_ident("cfg")
            && attribute.parse_args().is_ok_and(|it| needs_test(&it))
}

/// Whether a `cfg` condition holds only in a test build.
fn needs_test(condition: &Meta) -> bool {
    let Meta::List(list) = condition else { return condition.path().is_ident("test") };
    let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
    let parts = parts.unwrap_or_default();
    list.path.is_ident("all") && parts.iter().any(needs_test)
        || list.path.is_ident("any") && parts.iter().all(needs_test)
}
