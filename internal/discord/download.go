package discord

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"

	"hintline/bot/chat"
	"hintline/games"
)

const maxRedirects = 5

var errForeignHost = errors.New("the file is not on Discord's attachment hosts")

// A downloader fetches attachments, from Discord only and never with the token.
type downloader struct {
	apiURL string
	client *http.Client
	timing *timing
}

func newDownloader(apiURL string, transport http.RoundTripper, timing *timing) *downloader {
	d := &downloader{apiURL: apiURL, timing: timing}
	d.client = &http.Client{Transport: transport, CheckRedirect: func(req *http.Request, via []*http.Request) error {
		if len(via) > maxRedirects {
			return errors.New("too many redirects")
		}
		req.Header.Del("Referer") // it would be the signed URL
		return d.checkHost(req.URL)
	}}
	return d
}

func (d *downloader) checkHost(u *url.URL) error {
	switch u.Scheme + "://" + u.Host {
	case "https://cdn.discordapp.com", "https://media.discordapp.net", d.apiURL:
		return nil
	}
	return errForeignHost
}

// describe presents attachments to the bot, and calls onDownload if the bot fetches one.
func (d *downloader) describe(attachments []attachment, onDownload func()) (files []chat.File) {
	for _, a := range attachments {
		files = append(files, chat.File{Name: a.Filename, ContentType: a.ContentType, Size: int64(a.Size), Download: func(ctx context.Context) ([]byte, error) {
			onDownload()
			data, err := d.fetch(ctx, a)
			return data, withoutURL(err)
		}})
	}
	return files
}

func (d *downloader) fetch(ctx context.Context, a attachment) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, d.timing.downloadTimeout)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, a.URL, nil)
	if err != nil {
		return nil, err
	}
	if err := d.checkHost(req.URL); err != nil {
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
	// Discord can serve more than it stated, so only the bot's own limit counts. One byte more shows that it was passed.
	const limit = max(games.MaxPicture, games.MaxInput)
	data := bytes.NewBuffer(make([]byte, 0, min(max(a.Size, 0), limit)+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(resp.Body, limit+1))
	return data.Bytes(), err
}
