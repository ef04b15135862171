// Package settings reads Hintline's settings from the environment and a .env
// file. No message here repeats a value, since any of them may be a token
// pasted on the wrong line.
package settings

import (
	"cmp"
	"errors"
	"net"
	"net/url"
	"regexp"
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
	PrivacyURL    string // empty: /help links to no policy
	Shard, Shards int    // 0 and 0 without sharding
}

// Load reads every setting from getenv, or else from the file, which need not
// exist. An empty value counts as none. The error names each wrong setting.
func Load(getenv func(string) string, file string) (Settings, error) {
	get, err := lookup(getenv, file)
	if err != nil {
		return Settings{}, err
	}
	s := Settings{
		Token:       strings.TrimSpace(strings.TrimPrefix(get("DISCORD_TOKEN"), "Bot ")),
		GuildID:     get("DISCORD_GUILD_ID"),
		APIURL:      strings.ToLower(strings.TrimRight(cmp.Or(get("DISCORD_API_URL"), "https://discord.com"), "/")),
		DatabaseURL: cmp.Or(get("DATABASE_URL"), "hintline.db"),
		PrivacyURL:  get("PRIVACY_URL"),
	}
	if !strings.EqualFold(get("HTTP_ADDR"), "off") {
		s.HTTPAddr = get("HTTP_ADDR")
	}
	var timeoutErr, shardErr error
	s.SolveTimeout, timeoutErr = parseTimeout(get("SOLVE_TIMEOUT"))
	s.Shard, s.Shards, shardErr = parseShard(get("SHARD_ID"), get("SHARD_COUNT"))
	return s, errors.Join(s.check(), timeoutErr, shardErr)
}

func (s Settings) check() (problems error) {
	require := func(ok bool, problem string) {
		if !ok {
			problems = errors.Join(problems, errors.New(problem))
		}
	}
	require(!strings.ContainsFunc(s.Token, func(r rune) bool { return r <= ' ' || r > '~' }),
		"DISCORD_TOKEN has a space or an unusual character in it; copy the token again, on one line")
	_, err := strconv.ParseUint(s.GuildID, 10, 64)
	require(err == nil || s.GuildID == "", "DISCORD_GUILD_ID must be the digits that Discord's Copy Server ID gives, or empty")
	api, err := url.Parse(s.APIURL)
	require(err == nil && api.Hostname() != "" && (s.APIURL == "http://"+api.Host || s.APIURL == "https://"+api.Host),
		"DISCORD_API_URL must be a scheme and a host with no path, such as https://discord.com")
	// These are shown later, in errors or in /help.
	for _, setting := range [][2]string{{"DATABASE_URL", s.DatabaseURL}, {"DISCORD_API_URL", s.APIURL}, {"HTTP_ADDR", s.HTTPAddr}, {"PRIVACY_URL", s.PrivacyURL}} {
		require(!s.holdsToken(setting[1]), setting[0]+" seems to hold a token or another setting; put each setting on a line of its own")
	}
	scheme, _, isURL := strings.Cut(s.DatabaseURL, "://")
	require(!isURL || scheme == "postgres" || scheme == "postgresql",
		"DATABASE_URL must be the path of an SQLite file, such as hintline.db, or a postgres:// URL")
	policy, err := url.Parse(s.PrivacyURL)
	require(s.PrivacyURL == "" || err == nil && (policy.Scheme == "https" || policy.Scheme == "http") && policy.Host != "" && len(s.PrivacyURL) <= 512 && !strings.ContainsAny(s.PrivacyURL, " <>"),
		"PRIVACY_URL must be the address of a web page, such as https://example.com/privacy, or empty")
	_, port, _ := net.SplitHostPort(s.HTTPAddr)
	_, err = strconv.ParseUint(port, 10, 16)
	require(err == nil || s.HTTPAddr == "", "HTTP_ADDR must be a host and a port, such as 127.0.0.1:9090, or empty")
	return problems
}

// tokenOrSetting matches the form of a bot's token, or the start of a setting.
var tokenOrSetting = regexp.MustCompile(`[MNO][\w-]{22,}\.[\w-]{6,7}\.[\w-]{27,}|(?i)(DISCORD_(TOKEN|GUILD_ID|API_URL)|(DATABASE|PRIVACY)_URL|HTTP_ADDR|SOLVE_TIMEOUT|SHARD_(ID|COUNT))\s*=`)

func (s Settings) holdsToken(value string) bool {
	const tooLongForChance = 16
	return tokenOrSetting.MatchString(value) || len(s.Token) >= tooLongForChance && strings.Contains(strings.ToLower(value), strings.ToLower(s.Token))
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

func parseTimeout(value string) (time.Duration, error) {
	timeout, err := time.ParseDuration(cmp.Or(value, "10s"))
	if err != nil || timeout <= 0 {
		return 0, errors.New("SOLVE_TIMEOUT must be a time above zero with its unit, such as 10s or 500ms")
	}
	return timeout, nil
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
