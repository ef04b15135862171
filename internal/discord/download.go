package discord

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"

	"hintline/bot"
	"hintline/solvers"
)

const mostRedirects = 5

var errForeignHost = errors.New("the file is not on Discord's attachment hosts")

// A downloader fetches attachments, from Discord only and never with the token.
type downloader struct {
	api    *url.URL
	client *http.Client
	timing *timing
}

func newDownloader(t *transport, timing *timing) *downloader {
	d := &downloader{api: t.api, timing: timing}
	d.client = &http.Client{Transport: t.next, CheckRedirect: func(req *http.Request, via []*http.Request) error {
		if len(via) > mostRedirects {
			return errors.New("too many redirects")
		}
		req.Header.Del("Referer") // it would be the signed URL
		return d.check(req.URL)
	}}
	return d
}

func (d *downloader) check(u *url.URL) error {
	onCDN := u.Scheme == "https" && (u.Host == "cdn.discordapp.com" || u.Host == "media.discordapp.net")
	if onCDN || u.Scheme == d.api.Scheme && u.Host == d.api.Host {
		return nil
	}
	return errForeignHost
}

// offer describes attachments to the bot. Each calls starting before it downloads.
func (d *downloader) offer(attachments []attachment, starting func()) []bot.File {
	var files []bot.File
	for _, a := range attachments {
		files = append(files, bot.File{Name: a.Filename, ContentType: a.ContentType, Size: a.Size,
			Download: func(ctx context.Context) ([]byte, error) {
				starting()
				data, err := d.fetch(ctx, a)
				return data, redact(err)
			}})
	}
	return files
}

func (d *downloader) fetch(ctx context.Context, a attachment) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, d.timing.download)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, a.URL, nil)
	if err != nil {
		return nil, err
	}
	if err := d.check(req.URL); err != nil {
		return nil, err
	}
	req.Header.Set("User-Agent", userAgent)
	resp, err := d.client.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("HTTP %d", resp.StatusCode)
	}
	// The bot has made room for the size that Discord stated, and no more.
	var data bytes.Buffer
	size := min(max(a.Size, 0), solvers.MaxInput)
	data.Grow(int(size) + bytes.MinRead + 1)
	if read, err := data.ReadFrom(io.LimitReader(resp.Body, size+1)); err != nil || read > size {
		return nil, cmp.Or(err, errors.New("the file is longer than was stated"))
	}
	return data.Bytes(), nil
}
