"""The command line's own wording, in both languages."""

from dataclasses import dataclass

from advisor_tools.notes import Language


@dataclass(frozen=True)
class Words:
    en: str
    zh: str

    def fill(self, **values: object) -> "Words":
        return Words(self.en.format(**values), self.zh.format(**values))

    def text(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en


class CommandError(Exception):
    """Something the user can mend; `words` says how."""

    def __init__(self, words: Words) -> None:
        super().__init__(words.en)
        self.words = words


BANNER = Words(
    "Travel and weather advisor · 中文也可以\n"
    "Try: Lisbon on Saturday, do I need a jacket?\n"
    "/help lists the commands; Ctrl-D leaves.",
    "出行天气助手 · English works too\n试试：下周末去杭州，穿什么？\n输入 /help 查看命令，按 Ctrl-D 退出。",
)
HELP = Words(
    """Ask about a place and a time, then follow up: "and Sunday?"
  /reset                start a new conversation
  /set                  show your settings
  /set home PLACE       your default place, or none
  /set units VALUE      metric or imperial
  /set language VALUE   zh, en or auto
  /save FILE            the trip as .md, .json or .ics
  /quit                 leave, as Ctrl-D does
Ctrl-C cancels a question and keeps the conversation.""",
    """说出地点和时间即可，也可以接着问，比如“那周日呢？”
  /reset                开始新的对话
  /set                  查看设置
  /set home 地点        默认地点，none 表示不设
  /set units 单位       metric（公制）或 imperial（英制）
  /set language 语言    zh、en 或 auto（跟随提问）
  /save 文件名          把行程存为 .md、.json 或 .ics
  /quit                 退出，也可以按 Ctrl-D
按 Ctrl-C 取消当前问题，之前的对话仍会保留。""",
)
CANCELLED = Words("Cancelled; the conversation is kept.", "已取消，之前的对话仍然保留。")
HOW_TO_LEAVE = Words("To leave, press Ctrl-D or type /quit.", "要退出，请按 Ctrl-D 或输入 /quit。")
RESET = Words("Started a new conversation.", "已开始新的对话。")
UNKNOWN_COMMAND = Words(
    "There is no command {name}; /help lists them.", "没有 {name} 这个命令，输入 /help 查看。"
)

# The status line, and --verbose
READING = Words("Reading the question…", "正在理解问题…")
LOADING = Words("Starting up…", "正在启动…")
LOOKING_UP = Words("Looking up the weather…", "正在查询天气…")
USING_TOOL = Words("Looking up {what}…", "正在查询 {what}…")
ASKING_MODEL = Words("Waiting for the model…", "正在等待模型回答…")
USAGE = Words(
    "Model calls: {model_calls} · tokens: {input_tokens} in, {output_tokens} out · {seconds:.2f} seconds",
    "模型调用 {model_calls} 次 · token 输入 {input_tokens}、输出 {output_tokens} · 用时 {seconds:.2f} 秒",
)

# Settings
SET_USAGE = Words(
    "Use /set home PLACE, /set units metric|imperial or /set language zh|en|auto.",
    "用法：/set home 地点、/set units metric|imperial 或 /set language zh|en|auto。",
)
SETTING_SAVED = Words("Saved: {name} is {value}.", "已保存：{name} 设为 {value}。")
SETTING_OUTRANKED = Words(
    "{variable} is also set by a flag, the environment or .env, which will win next time.",
    "命令行参数、环境变量或 .env 里也设置了 {variable}，下次启动时会以那里的为准。",
)
SETTING_NOT_SAVED = Words("The change holds for this conversation only.", "这项修改只在本次对话中有效。")
SETTINGS_CORRUPT = Words(
    "The settings in {path} cannot be read ({cause}) and were left as they are. Mend or delete the file.",
    "无法读取 {path} 中保存的设置（{cause}），文件未作改动。请修正或删除该文件。",
)
SETTINGS_NEWER = Words(
    "The saved settings in {path} come from a newer version and were left as they are. Upgrade to use them.",
    "{path} 中的设置来自更新的版本，文件未作改动。升级后即可使用。",
)
BAD_SETTING = Words("{cause}", "设置有误：{cause}")
DOTENV_LINE = Words(
    "Line {line} of .env was skipped: write it as NAME=value.",
    "已跳过 .env 的第 {line} 行：请写成 NAME=value 的形式。",
)
NEEDS_MODEL = Words(
    "{flag} has no effect without a model; set OPENAI_API_KEY or OPENAI_BASE_URL.",
    "未配置模型时 {flag} 不起作用；请设置 OPENAI_API_KEY 或 OPENAI_BASE_URL。",
)

# Files
NOT_TEXT = Words(
    "{path} is not text in a known encoding; save it as UTF-8.",
    "无法识别 {path} 的文字编码，请另存为 UTF-8 文本。",
)
CANNOT_READ = Words("Cannot read {path}: {cause}.", "无法读取 {path}：{cause}。")
CANNOT_WRITE = Words("Cannot write {path}: {cause}.", "无法写入 {path}：{cause}。")
SAVE_FORMAT = Words(
    "Give a file name that ends in .md, .json or .ics, such as trip.md.",
    "文件名需以 .md、.json 或 .ics 结尾，例如 trip.md。",
)
NO_FOLDER = Words(
    "There is no folder {path}; create it or choose another.", "文件夹 {path} 不存在，请先创建或换一个位置。"
)
FILE_EXISTS = Words(
    "{path} already exists and was left as it is; choose another name.",
    "{path} 已存在，未作改动；请换一个文件名。",
)
REPLACE_FILE = Words("{path} already exists. Replace it? [y/N] ", "{path} 已存在，要覆盖吗？[y/N] ")
NOTHING_TO_SAVE = Words(
    "Nothing was saved: there is no trip yet. Ask about a place first.",
    "还没有可保存的行程，请先问一个地方的天气。",
)
SAVED = Words("Saved the trip to {path}.", "行程已保存到 {path}。")

# --check and --mcp
MODEL = Words("Model", "模型")
WORKS = Words("ok", "正常")
BROKEN = Words("FAILED", "故障")
NO_MODEL = Words(
    "None is set, so the rules write the answers. To add one, set OPENAI_API_KEY or OPENAI_BASE_URL, "
    "and ADVISOR_MODEL.",
    "未配置，回答由规则生成。如需使用模型，请设置 OPENAI_API_KEY 或 OPENAI_BASE_URL，以及 ADVISOR_MODEL。",
)
NEEDS_MCP = Words(
    "--mcp needs the mcp extra. In the project's clone, run: pip install '.[mcp]'",
    "--mcp 需要安装 mcp 扩展，请在仓库目录下运行：pip install '.[mcp]'",
)
