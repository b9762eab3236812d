//! The characters that records use most: the words of the games, the commonest of each language, and those of names.
//! The lists are model-written, and only have to tip a balance.

use std::collections::HashSet;
use std::sync::LazyLock;

pub(super) type Familiar = LazyLock<HashSet<char>>;

pub(super) static NONE: Familiar = LazyLock::new(HashSet::new);
/// Big5 lacks the simplified characters, so one set serves it and GBK.
pub(super) static CHINESE: Familiar = LazyLock::new(|| [SIMPLIFIED, TRADITIONAL].concat().chars().collect());
pub(super) static JAPANESE: Familiar = LazyLock::new(|| KANJI.chars().collect());
/// Hangul is judged by its letters instead.
pub(super) static KOREAN: Familiar = LazyLock::new(|| HANJA.chars().collect());

const SIMPLIFIED: &str = "\
    段级黑白胜负棋围局盘目子贴手赛杯届轮业余劫角边征扳挂飞尖粘断提吃杀活死眼官势厚薄招着妙恶错误败解答案图参考变化\
    题先后谱对弈圣冠军决初的一是不了在人有我他这个们中来上大为和国地到以说时要就出会可也你生能而那得于下自之年过发\
    作里用道行所然家种事成方多经么去法学如都同现当没动面起看定天分还进好小部其些主样理心本前开但因只从想实日者意无\
    力长把机十民第公此已工使情明性知全三又关点正外将两高间由问很最重并物应战向头文体美相见被利什二等或新己制身果加\
    西月话合回特代内信表老给世位次度门任常海通教儿原东声立及比员水名真论处走义各入几口认条平系气尔更别打女四神总何\
    电数安少报才结反受太量再感建务做接必场件计管期市直德命山金指克许统区保至队形社便空治展马科司五基书非则听却界达\
    光放强即像难且权思王象完设式色路记南品住告类求据程北张该交规万取拉格望觉术领共确传师观清今切院让识候带导争运笑\
    风步改收根造言联持组每车亲极林服快办议往元英士近失转夫令准布始怎呢存未远叫台单影具罗字爱击流备兵连调深商算质团\
    集百需价花党华城石府离况亚请技际约示复病息究线似火精满支视消越器容照须九增研写称八功吗包片史委乎查轻易早曾除农\
    找装广显吧阿李标谈念六引历首医突专费号尽另周较注语仅落青随选列武红响虽推希古众构房半节土投某敌七千云龙江雨雪星\
    夜梦剑秋春刘陈杨黄赵吴孙朱胡郑谢唐柯徐郭梁宋韩冯邓曹彭肖田董袁潘蒋蔡杜叶苏魏吕丁沈姚卢姜崔钟谭陆汪范廖贾夏韦邱\
    孟熊秦聂俞芮檀辜柁昌镐洁伟芳敏静丽磊勇杰涛超秀霞刚玉昊晓辉宇浩鹏俊峰波卫诚志廷耀烨啸";

const TRADITIONAL: &str = "\
    級勝負圍盤貼賽盃屆輪業餘邊掛飛斷殺勢著惡錯誤敗圖參變題後譜對聖軍決這個們來為國說時會於過發裡種經麼學現當沒動還\
    進樣開從實無長機關點將兩間問應戰頭體見話內給門東聲員論處義幾認條氣總電數報結場計許區隊馬書則聽卻達強難權設記張\
    該萬覺傳師觀讓爭風車親單羅愛連華離線輕雲龍劉陳楊黃趙吳孫鄭謝蕭蔣葉蘇呂賴莊洪勳嘉依皓銘彥宏豪傑誠註";

const KANJI: &str = "\
    段級黒白勝負碁棋局盤目半押手戦杯回第期初本因坊名人聖王座天元先番正解失敗図参考変化題死活定石布筋劫辺隅地形勢厚\
    薄好悪妙打取切生日一国会年大十二中長出三同時政事自行社見月分議後前民連五発間対上部東者合市業内相方四今新場金員\
    九入選立開米力学問高代明実円関決子動京全表通外最言氏現理調体当八六約主下首意法不来作性的要用制治度務強気小七成\
    公持野協都和統以機平総加山思家話世受区院多続進安設保数記女北午指心界支産結百派点教報書府原得川田井藤村木林橋佐\
    武宮依趙張雄郎太美秀策道知哲呉清源谷實坂栄男沢光覚裕敬吾河臨芝虎丸遼里菜咲伊鈴渡斎松岡島呂幻庵丈";

const HANJA: &str = "\
    段級黑白勝敗局棋戰九八七六五四三二初李金朴崔鄭趙曺徐劉姜尹申昌鎬薰鉉世奉洙赫廷桓眞";
