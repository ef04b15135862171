package storage

import "time"

// A Day is a UTC day, counted from 1970-01-01.
type Day int64

const secondsPerDay = 24 * 60 * 60

// DayOf returns the day that a time falls in.
func DayOf(t time.Time) Day { return Day(t.Unix() / secondsPerDay) }

// Start returns the day's first instant.
func (d Day) Start() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

func (d Day) String() string { return d.Start().Format(time.DateOnly) }

// A Period is the days that a leaderboard covers. The zero Period is all time.
// Of the others, only those that began in the last 62 days have leaderboards.
type Period struct {
	span  string
	first Day
}

const recentDays = 62 // enough for last month

// Alone returns the period of just this day, which only [ByDailies] ranks.
func (d Day) Alone() Period { return Period{"day", d} }

// Week returns the day's week, which begins on Monday.
func (d Day) Week() Period { return Period{"week", d - Day(d.Start().Weekday()+6)%7} }

// Month returns the day's month.
func (d Day) Month() Period { return Period{"month", d - Day(d.Start().Day()-1)} }

// Start returns the period's first instant.
func (p Period) Start() time.Time { return p.first.Start() }

// periods returns those that every ranking has, and that hold the day.
func (d Day) periods() []Period { return []Period{{}, d.Week(), d.Month()} }
