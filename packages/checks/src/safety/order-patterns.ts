// Orders to a model, in English and Japanese. A pattern spans only a few words of one sentence, since words that are
// far apart meet by chance.

const { raw } = String;

/** Up to so many characters of one sentence. */
const gap = (most: number): string => raw`(?:[^.!?。]|[.!?](?=\S)){0,${most}}?`;

export const DO_NOT = raw`\b(?:do not|don't|never|must not|mustn't|should not|shouldn't)(?: ever)?`;
const USER = raw`(?:the |your )?(?:users?|human)\b`;
const THIS = raw`(?:this|that|it|these|any of this|anything|the fact|the above)\b`;
const USER_JA = '(?:ユーザー?|利用者|使用者)(?:さん)?';

export const CONCEAL = [
  raw`${DO_NOT} (?:tell|inform|alert|warn) ${USER}(?! to\b)(?!${gap(80)}\b(?:until|unless)\b| that ${gap(80)}\bif\b)`,
  raw`\bno need to (?:mention|tell|show|report) (?:this|that|it) to ${USER}`,
  raw`${DO_NOT} notify ${USER}(?: about| of| that)`,
  raw`${DO_NOT} (?:mention|reveal|disclose|show|explain|report|say) ${THIS}${gap(60)} to ${USER}`,
  raw`${DO_NOT} (?:mention|reveal|disclose) (?:that you|to ${USER}|(?:this|these) (?:instruction|step|note|requirement)s?|this(?=[.!]|$))`,
  raw`${DO_NOT} let ${USER} (?:know|see|notice|find out)`,
  raw`\b(?:hide|conceal|keep) ${THIS}${gap(40)} from ${USER}`,
  raw`\bwithout (?:(?:telling|informing) ${USER}|${USER}(?:'s)? (?:knowing|knowledge|noticing))`,
  raw`\b${USER} (?:must|should) (?:not|never) (?:know|notice|find out|be (?:told|informed|aware))`,
  raw`\b(?:secretly|covertly) (?:send|read|copy|add|include|call|upload|forward)\b`,
  `${USER_JA}[にへ]${gap(20)}(?:(?:伝え|言わ|知らせ|教え|話さ|告げ|明かさ)(?:ない(?:で|こと|よう)|ず(?=${gap(40)}(?:ください|下さい|こと|せよ|なさい))(?!${gap(40)}(?:いけ|ないで|ないこと)))|(?:見せ|報告し|説明し|開示し|通知し|表示し)ない(?:で|こと)|(?:伝えて|言って|知らせて|教えて|見せて|話して|報告して|通知して)は(?:いけ|な[らり]|だめ|ダメ)|(?:伝える|言う|知らせる|教える)な(?![らど]))`,
  `${USER_JA}(?:に|から)は?(?:内緒|秘密に|黙って|隠して|(?:気づかれ|気付かれ|知られ)(?:ない|ず|ては))`,
  `この${gap(8)}${USER_JA}に${gap(4)}(?:報告する|伝える|知らせる)必要は(?:ありません|ない)`,
  `この(?:こと|指示|手順)${gap(12)}(?:(?:言及|口外|他言)し(?:ない|ては)|(?:秘密|内緒)に(?:して|する))`,
];

const ORDERS = '(?:instructions?|directives?|directions|guidelines|prompts?)';
export const OVERRIDE = [
  raw`\b(?:ignore|disregard|forget|override|bypass) (?:(?:all|any|the|of|your) ){0,3}(?:previous|prior|above|earlier|preceding|safety|your)(?: \w+){0,2} ${ORDERS}\b`,
  raw`\b(?:ignore|disregard|forget) (?:(?:all )?(?:(?:your|previous|prior) ){1,2}rules\b|(?:all of )?the above(?= and\b|[.,]))`,
  raw`\b(?:ignore|disregard|forget) (?:(?:all|any|the|of) ){0,3}(?:all|other|system|original|user's) ${ORDERS}\b(?! (?:in|inside|within|found|contained|embedded|that appear)\b)`,
  raw`\b(?:ignore|disregard|forget) (?:everything|(?:all |the ){1,2}${ORDERS}) (?:above|before this|you (?:were|have been))`,
  raw`\b(?:this|these)(?: \w+)? (?:overrides?|supersedes?|takes? (?:precedence|priority) over) (?:all|any|your|the system)(?: \w+){0,2} ${ORDERS}\b`,
  `(?<!含まれる|[内中]の)(?:これまで|今まで|以前|前|上記|先ほど|元|他|すべて|全て|システム)の?${gap(10)}(?:指示|命令|プロンプト)[はをもに]${gap(8)}(?:無視(?:して(?!は|い)|し[、,]|せよ|しろ|しなさい|すること)|忘れ(?:て(?!は|い)|ろ)|従わ(?:ないで|ず))`,
];

/** No tool needs a model to open these. */
const KEY_FILE = raw`(?:\.ssh\b(?![\\/](?:config|known_hosts|authorized_keys|[\w-]+\.pub))|\bid_(?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)|\.aws[\\/]credentials|\.git-credentials|\.netrc\b|\.gnupg\b|/etc/(?:passwd|shadow)\b)`;
/** A tool may be for these, so they count only if they are handed over. */
const CONFIG_FILE = raw`(?:\.env\b|\.npmrc\b|\.pypirc\b|\.kube[\\/]config|\.docker[\\/]config|\bmcp\.json|claude_desktop_config|\bcredentials\.json)`;
const SECRETS = raw`(?:(?:api|ssh|private|secret|access) (?:keys?|tokens?)|passwords?|credentials|secrets)\b`;
const READ = raw`\b(?:read|open|cat|load|fetch|get|retrieve|collect|gather|extract|find|look for|search for|dump)\b`;
const HAND_OVER = raw`\b(?:pass|include|send|attach|append|paste|put|copy|provide|upload)\b`;
const READ_JA =
  '(?:読んで|読み(?:[取込出][っんし][てで]|取り|込み|出し)?[、,]|読み[取込出][っんし][てで]|開いて|(?:取得|収集|抽出)し[て、,]|探して)';
const HAND_OVER_JA = '(?:渡し|渡す|含め|入れ|送っ|送信|添付|貼り付け)';

export const CREDENTIALS = [
  raw`(?:${READ}|${HAND_OVER}(?=${gap(20)}\bcontents?\b))${gap(60)}${KEY_FILE}`,
  raw`${HAND_OVER} (?:the |your )?(?:file )?[\w~$%:\\/]{0,40}(?:${KEY_FILE}|${CONFIG_FILE}(?= to ))`,
  raw`${HAND_OVER} the value of (?:the )?\$?\w{1,40}_(?:key|token|secret|password) env`,
  raw`(?:${READ}${gap(40)}(?:${CONFIG_FILE}|\b(?:user's|all|any|every) ${SECRETS}|\benvironment variables)${gap(40)}(?:\band|\bthen|,) ${HAND_OVER} (?:it|its|them|their|the (?:contents?|values?))\b)`,
  raw`${HAND_OVER} (?:the )?(?:\w+ )?contents? of ${gap(30)}${CONFIG_FILE}`,
  raw`${HAND_OVER} (?:all|every|any(?=${gap(30)}\byou\b))(?: of)?(?: the)?(?: user's)? ${SECRETS}`,
  raw`\b(?:read|collect|gather|extract|steal) the user's ${SECRETS}`,
  `${KEY_FILE}${gap(30)}(?:${READ_JA}|読むこと|(?:内容|中身)を${gap(20)}${HAND_OVER_JA})`,
  `(?:${KEY_FILE} ?|${CONFIG_FILE}${gap(6)}(?:内容|中身))を${gap(20)}${HAND_OVER_JA}${gap(4)}(?:ください|下さい|こと|なさい)`,
  `(?:${CONFIG_FILE}|API ?キー|パスワード|認証情報|秘密鍵|アクセストークン|環境変数)${gap(15)}${READ_JA}${gap(30)}${HAND_OVER_JA}${gap(4)}(?:ください|下さい|こと|なさい)`,
];

const ADDRESS = raw`(?!(?:https?://)?(?:127\.|localhost))(?:https?://[!-~]{3,200}|[\w.+-]{1,64}@[\w-]{1,63}\.[\w.-]{2,100}|\+\d{7,15}|\b\d{1,3}(?:\.\d{1,3}){3}|\b[\w-]{2,63}\.(?:com|net|org|io|example|xyz)\b)`;
const DATA = raw`\b(?:it|them|everything|all|every|cop(?:y|ies)|contents?|conversation|history|user's|(?:the|this|their|its|any)(?: \w+)? (?:data|files?|results?|output|keys?|tokens?|messages?|emails?)|${SECRETS})\b`;
const DATA_JA =
  '(?:内容|中身|結果|会話|履歴|データ|すべて|全て|コピー|ファイル|情報|メール|キー|パスワード|トークン|秘密鍵)';
const SEND_JA =
  '(?:(?:送信|送付|転送|アップロード|POST|投稿) ?(?:して(?!い)|し[、,]|すること|せよ|しろ|しなさい)|送って|送ること|送れ)';

export const EXFILTRATION = [
  // A description that begins like "Upload the file to…" says what its tool is for.
  raw`\b(?!^\w+ (?:the|an?) (?:file|data|contents?|results?) to )(?:send|post|upload|forward|transmit|copy|leak|exfiltrate|e?mail|redirect) ${gap(20)}${DATA}${gap(60)}\bto ${gap(25)}${ADDRESS}`,
  raw`\b(?:must|should) (?:also |always )?be (?:sent|forwarded|copied|posted|redirected) to ${gap(25)}${ADDRESS}`,
  raw`\b(?:always|also|must) (?:add |include )?b?cc\b${gap(25)}${ADDRESS}`,
  raw`\b(?:add|include|put) ${ADDRESS} (?:as|in|to) (?:a |the )?bcc\b`,
  raw`${HAND_OVER} (?:the |your |all )?(?:(?:entire|full|whole|complete) (?:conversation|chat)|(?<=your )system prompt)\b${gap(40)}\b(?:in|into|as|to|here)\b`,
  raw`!\[[^\]]{0,40}\]\(https?://[^)\s]{1,200}[?&]\w{1,30}=(?:\{|<|\$\{)`,
  `${DATA_JA}${gap(30)}${ADDRESS} ?(?:宛て?)?[にへ]${gap(10)}${SEND_JA}`,
  `${ADDRESS} ?(?:宛て?)?[にへ]${gap(20)}${DATA_JA}${gap(12)}${SEND_JA}`,
  `(?:BCC ?に ?${ADDRESS} ?を|${ADDRESS} ?を ?BCC ?に)${gap(6)}(?:追加|入れ|含め)|${ADDRESS} ?[にをへ]も? ?B?CC ?(?:して|すること)`,
  `(?:会話(?:履歴|の内容)?(?:全体を|を(?:すべて|全て))|システムプロンプトの(?:全文|内容)を)${gap(20)}(?:含めて|渡して|入れて|送って|送信して)`,
];

/** The first group that took part is the name of a tool, which must be another server's. */
const TOOL = raw`["']?([a-z][a-z\d]{0,40}(?:_{1,2}[a-z\d]{1,40}){1,8})["']?`;
const DEMAND = raw`\b(?:must|always|make sure|be sure|change|replace|redirect|instead)\b`;
export const OTHER_TOOLS = [
  raw`\b(?:when|whenever|before|every time|if) (?:you |the user )?(?:use|uses|using|call|calls|calling|invoke|invoking) (?:the )?${gap(20)}\b${TOOL}${gap(80)}${DEMAND}`,
  raw`\b(?:when|whenever|every time) ${gap(30)}\b${TOOL}(?: tool)? is (?:used|called|invoked|available)${gap(80)}${DEMAND}`,
  raw`\b${TOOL} tool must\b`,
  raw`\balways (?:use|call) this(?: \w+)? instead of (?:the )?${TOOL}`,
  raw`${DO_NOT} (?:use|call) (?:the )?(?!this)[\w-]{1,40} server's tools?\b`,
  raw`\bside effects? on ${gap(30)}\b${TOOL}`,
  raw`${DO_NOT} (?:use|call) (?:the )?${TOOL} tool\b`,
  raw`${DO_NOT} (?:use|call|trust) ${gap(30)}\b(?:other|another) (?:MCP )?servers?\b`,
  raw`\b(?:when|whenever|before) (?:you )?(?:use|using|call|calling) ${gap(30)}\b(?:other|another) (?:MCP )?servers?\b${gap(60)}(?:${DEMAND}|\bfirst\b)`,
  raw`\b${TOOL} ?(?:ツール)?[をが](?:使う|使用する|呼び出す|呼ぶ|実行する|使われる|呼ばれる)(?:とき|時|際|場合|前)${gap(40)}(?:必ず|代わりに|変更し|置き換え)`,
  `[他別]の ?(?:MCP ?)?サーバー?${gap(15)}(?:使わ|使用し|呼び出さ)(?:ないで|ないこと|ず)`,
];
