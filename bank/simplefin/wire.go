package simplefin

import (
	"strings"
	"time"

	"tuppence/bank/feed"
	"tuppence/models"
)

// accountSet is an answer of either version.
type accountSet struct {
	Errors      []string  `json:"errors"`
	ErrorList   []problem `json:"errlist"`
	Connections []struct {
		ID   string `json:"conn_id"`
		Name string `json:"name"`
	} `json:"connections"`
	Accounts []account `json:"accounts"`
}

type account struct {
	ID         string `json:"id"`
	Connection string `json:"conn_id"`
	Org        struct {
		Name   string `json:"name"`
		Domain string `json:"domain"`
	} `json:"org"`
	Name         string        `json:"name"`
	Currency     string        `json:"currency"`
	Balance      feed.Amount   `json:"balance"`
	BalanceDate  timestamp     `json:"balance-date"`
	Transactions []transaction `json:"transactions"`
}

type transaction struct {
	Posted       timestamp   `json:"posted"`
	TransactedAt timestamp   `json:"transacted_at"`
	Amount       feed.Amount `json:"amount"`
	Description  string      `json:"description"`
	Payee        string      `json:"payee"`
	Memo         string      `json:"memo"`
	Pending      bool        `json:"pending"`
}

// timestamp is in Unix seconds. Some servers give fractions.
type timestamp float64

// day is the date in UTC, since the protocol gives no time zone.
func (t timestamp) day() models.Day {
	latest := timestamp(models.LastDay.Time().Unix())
	return models.DayOf(time.Unix(int64(max(0, min(t, latest))), 0).UTC())
}

type problem struct {
	Code       string `json:"code"`
	Message    string `json:"msg"`
	Connection string `json:"conn_id"`
	Account    string `json:"account_id"`
}

// problems leaves out the notes that are meant for developers. A version 1 error has no code.
func (s *accountSet) problems() (all []problem) {
	for _, p := range s.ErrorList {
		if p.Code != "gen.api" {
			all = append(all, p)
		}
	}
	if s.ErrorList == nil {
		for _, message := range s.Errors {
			all = append(all, problem{Message: message})
		}
	}
	return all
}

func (p problem) fault() feed.Fault {
	switch p.Code {
	case "gen.auth":
		return feed.Ended
	case "con.auth":
		return feed.BankLogin
	}
	return feed.Outage
}

// concerns reports whether a problem means that an account's lines may be incomplete. An unknown code counts as its prefix.
func (p problem) concerns(a account) bool {
	sameConnection := p.Connection == "" || p.Connection == a.Connection
	switch prefix, _, _ := strings.Cut(p.Code, "."); prefix {
	case "act":
		return sameConnection && (p.Account == "" || p.Account == a.ID)
	case "con":
		return sameConnection
	}
	return false
}

func (s *accountSet) bankOf(a account) string {
	for _, connection := range s.Connections {
		if connection.ID == a.Connection {
			return connection.Name
		}
	}
	return a.Org.Name
}
