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

// file describes an attachment to the bot, and calls onDownload if the bot fetches it.
func (d *downloader) file(a attachment, onDownload func()) chat.File {
	return chat.File{Name: a.Filename, ContentType: a.ContentType, Size: a.Size, Download: func(ctx context.Context) ([]byte, error) {
		onDownload()
		data, err := d.fetch(ctx, a)
		return data, withoutURL(err)
	}}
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
	// The bot has made room for the size that Discord stated, and no more.
	var data bytes.Buffer
	size := min(max(a.Size, 0), games.MaxPicture)
	data.Grow(int(size) + bytes.MinRead + 1)
	if read, err := data.ReadFrom(io.LimitReader(resp.Body, size+1)); err != nil || read > size {
		return nil, cmp.Or(err, errors.New("the file is longer than was stated"))
	}
	return data.Bytes(), nil
}
