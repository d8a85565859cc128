package command

import (
	"slices"

	"tuppence/bot/chat"
	"tuppence/bot/feeds"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
)

// feedsCommand lists the bank feeds' accounts, or changes one. It cannot add a feed: only the operator can.
func feedsCommand(t *session.Turn, args string) (session.Step, error) {
	accounts, err := feeds.Accounts(t.Conn, t.House.ID)
	if err != nil {
		return nil, err
	}
	if args == "" {
		connected, err := feeds.List(t.Conn, t.House.ID)
		return session.Show(feedsPage(t, connected, accounts)), err
	}
	verb, key := Cut(args)
	i := slices.IndexFunc(accounts, func(a feeds.Account) bool { return a.Key == key })
	if i < 0 {
		return nil, session.Usage("feeds")
	}
	switch verb {
	case "show":
		return session.Show(feedAccountPage(t.View, accounts[i])), nil
	case "link":
		return t.Offer(session.Offer{Action: accounts[i].Linking()})
	case "lines", "balance":
		return t.Offer(session.Offer{Action: &action.ReverseFeed{Key: key, Balance: verb == "balance"}})
	}
	return nil, session.Usage("feeds")
}

// maxFeedAccounts keeps the page within one message.
const maxFeedAccounts = 30

func feedsPage(t *session.Turn, connected []feeds.Feed, accounts []feeds.Account) view.Page {
	v := t.View
	if len(connected) == 0 {
		return view.Say(v.Say("feed.none"))
	}
	page := view.Say(v.Say("feed.list").Bold())
	for _, f := range connected {
		state := v.Say("feed.state.new")
		if f.Broken(t.Now()) {
			state = v.Say("feed.state.broken")
		} else if !f.FetchedAt.IsZero() {
			state = v.Say("feed.state.fetched", v.Date(t.House.DayAt(f.FetchedAt)))
		}
		page.Add(view.Dots(chat.Quote(f.Name), state))
	}
	page.Gap()
	accounts = slices.DeleteFunc(accounts, func(a feeds.Account) bool { return a.Gone })
	for _, a := range accounts[:min(len(accounts), maxFeedAccounts)] {
		page.Add(feedAccountLine(v, a))
		page.AddControls(1, view.CommandButton(models.Shorten(a.Name, maxFeedNameChars), "feeds", "show "+a.Key))
	}
	return page
}

const maxFeedNameChars = 40

func feedAccountLine(v view.View, a feeds.Account) chat.Line {
	target := v.Say("feed.unlinked")
	if link, decided := v.House.FeedLink(a.Key); decided {
		target = v.FeedTarget(link)
	}
	return chat.Join(" → ", chat.Quote(models.Shorten(a.Name, maxFeedNameChars)), target)
}

func feedAccountPage(v view.View, a feeds.Account) view.Page {
	page := view.Say(feedAccountLine(v, a))
	page.AddControls(1, view.CommandButton(v.Word("feed.button.relink"), "feeds", "link "+a.Key))
	if link, _ := v.House.FeedLink(a.Key); link.AccountID != 0 {
		page.AddControls(1, view.CommandButton(v.Word("feed.button.reverse_lines"), "feeds", "lines "+a.Key),
			view.CommandButton(v.Word("feed.button.reverse_balance"), "feeds", "balance "+a.Key))
	}
	return page
}
