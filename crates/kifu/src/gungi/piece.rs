use crate::record::color::Color;

/// One of the 14 kinds of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum PieceKind {
    /// 帥
    Marshal,
    /// 大
    General,
    /// 中
    LieutenantGeneral,
    /// 小
    MajorGeneral,
    /// 侍
    Warrior,
    /// 槍
    Lancer,
    /// 馬
    Rider,
    /// 忍
    Spy,
    /// 砦
    Fortress,
    /// 兵
    Soldier,
    /// 砲
    Cannon,
    /// 弓
    Archer,
    /// 筒
    Musketeer,
    /// 謀
    Tactician,
}

const NAMES: [(char, char, &str, &str); 14] = [
    ('帥', 'm', "sui", "marshal"),
    ('大', 'g', "taishou", "general"),
    ('中', 'i', "chuujou", "lieutenant general"),
    ('小', 'j', "shoushou", "major general"),
    ('侍', 'w', "samurai", "warrior"),
    ('槍', 'n', "yari", "lancer"),
    ('馬', 'r', "kiba", "rider"),
    ('忍', 's', "shinobi", "spy"),
    ('砦', 'f', "toride", "fortress"),
    ('兵', 'd', "hyou", "soldier"),
    ('砲', 'c', "oodzutsu", "cannon"),
    ('弓', 'a', "yumi", "archer"),
    ('筒', 'k', "tsutsu", "musketeer"),
    ('謀', 't', "boushou", "tactician"),
];

impl PieceKind {
    /// Every kind, from the marshal down.
    pub const ALL: [Self; 14] = {
        use PieceKind::*;
        [
            Marshal,
            General,
            LieutenantGeneral,
            MajorGeneral,
            Warrior,
            Lancer,
            Rider,
            Spy,
            Fortress,
            Soldier,
            Cannon,
            Archer,
            Musketeer,
            Tactician,
        ]
    };

    /// The character on the piece, which moves are written with.
    pub fn kanji(self) -> char {
        NAMES[self.index()].0
    }

    /// The letter in a FEN, in lower case.
    pub fn letter(self) -> char {
        NAMES[self.index()].1
    }

    /// The Japanese name in Latin letters, such as `shinobi`.
    pub fn romaji(self) -> &'static str {
        NAMES[self.index()].2
    }

    /// The English name, such as `spy`.
    pub fn english(self) -> &'static str {
        NAMES[self.index()].3
    }

    pub(crate) fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn from_kanji(kanji: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.kanji() == kanji)
    }
}

/// A piece of one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub(super) color: Color,
    pub(super) kind: PieceKind,
}

impl Piece {
    /// Whose it is.
    pub fn color(self) -> Color {
        self.color
    }

    /// What it is.
    pub fn kind(self) -> PieceKind {
        self.kind
    }

    /// White's letters are capitals.
    pub(super) fn letter(self) -> char {
        self.color.pick(self.kind.letter(), self.kind.letter().to_ascii_uppercase())
    }

    pub(super) fn from_letter(letter: char) -> Option<Self> {
        let kind = PieceKind::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_lowercase())?;
        Some(Self { color: if letter.is_ascii_uppercase() { Color::White } else { Color::Black }, kind })
    }
}
