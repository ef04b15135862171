package discord

import (
	"cmp"
	"mime"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"hintline/games"
)

var (
	// A link may stand in angle brackets, which hide its preview, or behind words in Markdown.
	linkPattern    = regexp.MustCompile(`(?:\[[^\]\n]*\]\()?<?(https?://[^\s<>()|]+)>?\)?`)
	attachmentPath = regexp.MustCompile(`^/(?:ephemeral-)?attachments/\d+/\d+/[^/]+$`)
)

// contents returns the text and the files that a person sees in a message. A link to an attachment,
// and a picture in an embed or a gallery, are files too. The previews of other links are left out.
func (d *downloader) contents(m message) (text string, files []attachment) {
	parts, files := []string{m.Content}, m.Attachments
	for _, e := range m.Embeds {
		if e.Image != nil {
			files = d.withLinked(files, e.Image.URL)
		} else if e.Type == "image" && e.Thumbnail != nil { // a link's preview, whose signature Discord has renewed
			files = d.withLinked(files, e.Thumbnail.URL)
		}
		if cmp.Or(e.Type, "rich") == "rich" {
			parts = append(parts, e.Title, e.Description)
			for _, field := range e.Fields {
				parts = append(parts, field.Name, field.Value)
			}
		}
	}
	for _, c := range flatten(m.Components) {
		parts = append(parts, c.Content)
		for _, item := range c.Items {
			files = d.withLinked(files, item.Media.URL)
		}
	}
	for _, forwarded := range m.Forwarded {
		text, more := d.contents(forwarded.Message)
		parts, files = append(parts, text), append(files, more...)
	}
	return d.cutLinks(strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n"), files)
}

// cutLinks moves the links to attachments from a text to its files.
func (d *downloader) cutLinks(text string, files []attachment) (string, []attachment) {
	rest := linkPattern.ReplaceAllStringFunc(text, func(match string) string {
		link := linkPattern.FindStringSubmatch(match)[1]
		if _, isOurs := d.linked(link); !isOurs {
			return match
		}
		files = d.withLinked(files, link)
		return ""
	})
	if rest != text {
		rest = strings.TrimSpace(rest)
	}
	return rest, files
}

// withLinked adds the attachment that a link leads to, unless it is there already or there are too many.
func (d *downloader) withLinked(files []attachment, link string) []attachment {
	file, isOurs := d.linked(link)
	if !isOurs || len(files) >= maxFiles || slices.ContainsFunc(files, func(f attachment) bool { return f.ID == file.ID }) {
		return files
	}
	return append(files, file)
}

// linked describes the attachment that a link leads to, if that is on Discord's own hosts.
func (d *downloader) linked(link string) (attachment, bool) {
	u, err := url.Parse(link)
	if err != nil || u.User != nil || d.checkHost(u) != nil || !attachmentPath.MatchString(u.Path) {
		return attachment{}, false
	}
	signature := url.Values{} // the rest of a copied link asks for a smaller picture
	for _, key := range []string{"ex", "is", "hm"} {
		signature[key] = u.Query()[key]
	}
	u.RawQuery = signature.Encode()
	return attachment{
		ID: path.Base(path.Dir(u.Path)), URL: u.String(), Filename: path.Base(u.Path), ContentType: mime.TypeByExtension(path.Ext(u.Path)),
		Size: games.MaxInput, // it is unknown, so room is reserved for a large one
	}, true
}
