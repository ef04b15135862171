// Package settings reads Hintline's settings from the environment and a .env
// file. No message here repeats a value, since any of them may be a token
// pasted on the wrong line.
package settings

import (
	"cmp"
	"errors"
	"net"
	"net/url"
	"strconv"
	"strings"
	"time"
)

// Settings are the checked values, with their defaults filled in.
type Settings struct {
	Token         string // without "Bot "; empty if none was given
	GuildID       string // empty: register the commands everywhere
	APIURL        string // scheme and host, with no final slash
	DatabaseURL   string
	SolveTimeout  time.Duration
	HTTPAddr      string // empty: serve no /healthz or /metrics
	Shard, Shards int    // 0 and 0 without sharding
}

// Load reads every setting from getenv, or else from the file, which need not
// exist. An empty value counts as none. The error names each wrong setting.
func Load(getenv func(string) string, file string) (Settings, error) {
	get, err := lookup(getenv, file)
	if err != nil {
		return Settings{}, err
	}
	token, tokenErr := parseToken(get("DISCORD_TOKEN"))
	guildID, guildErr := parseGuildID(get("DISCORD_GUILD_ID"))
	apiURL, apiErr := parseAPIURL(get("DISCORD_API_URL"))
	databaseURL, databaseErr := parseDatabaseURL(get("DATABASE_URL"))
	timeout, timeoutErr := parseTimeout(get("SOLVE_TIMEOUT"))
	httpAddr, httpErr := parseHTTPAddr(get("HTTP_ADDR"))
	shard, shards, shardErr := parseShard(get("SHARD_ID"), get("SHARD_COUNT"))
	if err := errors.Join(tokenErr, guildErr, apiErr, databaseErr, timeoutErr, httpErr, shardErr); err != nil {
		return Settings{}, err
	}
	return Settings{
		Token: token, GuildID: guildID, APIURL: apiURL, DatabaseURL: databaseURL, SolveTimeout: timeout,
		HTTPAddr: httpAddr, Shard: shard, Shards: shards,
	}, nil
}

// LoadSolveTimeout reads that one setting, so that a mistake in the bot's own
// does not keep the command line from solving.
func LoadSolveTimeout(getenv func(string) string, file string) (time.Duration, error) {
	get, err := lookup(getenv, file)
	if err != nil {
		return 0, err
	}
	return parseTimeout(get("SOLVE_TIMEOUT"))
}

func parseToken(value string) (string, error) {
	token := strings.TrimSpace(strings.TrimPrefix(value, "Bot "))
	if strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return "", errors.New("DISCORD_TOKEN has a space or an unusual character in it; copy the token again, on one line")
	}
	return token, nil
}

func parseGuildID(value string) (string, error) {
	if _, err := strconv.ParseUint(value, 10, 64); err != nil && value != "" {
		return "", errors.New("DISCORD_GUILD_ID must be the digits that Discord's Copy Server ID gives, or empty")
	}
	return value, nil
}

func parseAPIURL(value string) (string, error) {
	value = strings.TrimRight(cmp.Or(value, "https://discord.com"), "/")
	u, err := url.Parse(value)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || !strings.EqualFold(value, u.Scheme+"://"+u.Host) {
		return "", errors.New("DISCORD_API_URL must be a scheme and a host with no path, such as https://discord.com")
	}
	return u.Scheme + "://" + u.Host, nil
}

func parseDatabaseURL(value string) (string, error) {
	if scheme, _, isURL := strings.Cut(value, "://"); isURL && scheme != "postgres" && scheme != "postgresql" {
		return "", errors.New("DATABASE_URL must be the path of an SQLite file, such as hintline.db, or a postgres:// URL")
	}
	return cmp.Or(value, "hintline.db"), nil
}

func parseTimeout(value string) (time.Duration, error) {
	timeout, err := time.ParseDuration(cmp.Or(value, "10s"))
	if err != nil || timeout <= 0 {
		return 0, errors.New("SOLVE_TIMEOUT must be a time above zero with its unit, such as 10s or 500ms")
	}
	return timeout, nil
}

func parseHTTPAddr(value string) (string, error) {
	if value == "" || strings.EqualFold(value, "off") {
		return "", nil
	}
	_, port, _ := net.SplitHostPort(value)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", errors.New("HTTP_ADDR must be a host and a port, such as 127.0.0.1:9090, or empty")
	}
	return value, nil
}

func parseShard(id, count string) (shard, shards int, err error) {
	if id == "" && count == "" {
		return 0, 0, nil
	}
	if shards, err = strconv.Atoi(count); err != nil || shards < 1 {
		return 0, 0, errors.New("SHARD_COUNT must be the number of processes, 1 or more, whenever SHARD_ID is set")
	}
	if shard, err = strconv.Atoi(id); err != nil && (id != "" || shards > 1) || shard < 0 || shard >= shards {
		return 0, 0, errors.New("SHARD_ID must be this process's number, from 0 to one less than SHARD_COUNT")
	}
	return shard, shards, nil
}
