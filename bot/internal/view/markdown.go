// Package view holds the pieces that the features' replies are made of.
package view

import (
	"regexp"
	"strings"

	"hintline/games/text"
)

var (
	markup = strings.NewReplacer(
		`\`, `\\`, `*`, `\*`, `_`, `\_`, `~`, `\~`, "`", "\\`", `|`, `\|`, `[`, `\[`, `]`, `\]`, `<`, `\<`,
		`://`, `\://`, // or a name could be a link
		`@`, "@\u200b", // or "@everyone" would look like a mention, though it pings no one
	)
	blockMarkup = regexp.MustCompile(`^( *)([#>-])`)

	// bareLink matches what can be a link with no scheme, as an invite is.
	bareLink = regexp.MustCompile(`(?i)(discord[a-z]*|www)(\.[\pL\d-]+)+|\.[a-z]{2,}[/\\]`)
)

// Escape makes one line of plain text safe to put in a message.
func Escape(plain string) string {
	unlinked := bareLink.ReplaceAllStringFunc(text.PlainLine(plain), func(link string) string { return strings.ReplaceAll(link, ".", ".\u200b") })
	return blockMarkup.ReplaceAllString(markup.Replace(unlinked), `$1\$2`)
}

// Bold escapes plain text, and makes it bold.
func Bold(plain string) string { return "**" + Escape(strings.TrimSpace(plain)) + "**" }

// Small escapes plain text, and makes it a line of small print.
func Small(plain string) string { return "-# " + Escape(plain) }

// Bullet escapes plain text, and makes it an item of a list.
func Bullet(plain string) string { return "- " + Escape(plain) }

// Code is for the bot's own examples, which hold no backtick.
func Code(example string) string { return "`" + example + "`" }

// CodeBlock sets plain text in a fixed-width font.
func CodeBlock(plain string) string {
	return "```\n" + strings.ReplaceAll(strings.TrimRight(plain, "\n"), "``", "`\u200b`\u200b") + "\n```"
}

// Sentence gives an error's message a capital and a full stop.
func Sentence(message string) string {
	if strings.HasSuffix(message, "?") {
		return text.Capitalised(message)
	}
	return text.Capitalised(message) + "."
}
