package bot

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	markup = strings.NewReplacer(
		`\`, `\\`, `*`, `\*`, `_`, `\_`, `~`, `\~`, "`", "\\`", `|`, `\|`, `[`, `\[`, `]`, `\]`, `<`, `\<`,
		`://`, `\://`, // or a name could be a link
		`@`, "@\u200b", // or "@everyone" would look like a mention, though it pings no one
	)
	blockMarkup = regexp.MustCompile(`^( *)([#>-])`)
)

// escape makes one line of plain text safe to put in a message.
func escape(plain string) string {
	oneLine := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, plain)
	return blockMarkup.ReplaceAllString(markup.Replace(oneLine), `$1\$2`)
}

func bold(plain string) string { return "**" + escape(strings.TrimSpace(plain)) + "**" }

func small(plain string) string { return "-# " + escape(plain) }

func bullet(plain string) string { return "- " + escape(plain) }

// code is for the bot's own examples, which hold no backtick.
func code(example string) string { return "`" + example + "`" }

func codeBlock(plain string) string {
	return "```\n" + strings.ReplaceAll(strings.TrimRight(plain, "\n"), "``", "`\u200b`\u200b") + "\n```"
}
