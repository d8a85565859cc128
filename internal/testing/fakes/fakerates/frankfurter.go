package fakerates

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"tuppence/models"
	"tuppence/models/money"
)

const carryForwardDays = 14

// Frankfurter serves /v2/rates per euro, with the ECB's currencies, UAH and AED.
// On 2026-04-09, a euro is 50.000 UAH and 4.3000 AED.
func Frankfurter() *Server {
	return start([]money.Currency{"USD", "GBP", "CHF", "JPY", "CZK", "UAH", "AED"}, (*Server).answerFrankfurter)
}

func (s *Server) answerFrankfurter(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path != "/v2/rates" {
		http.NotFound(w, r)
		return
	}
	query, days := r.URL.Query(), s.published()
	asked, valid := models.ParseDay(cmp.Or(query.Get("date"), string(models.LastDay)))
	for name := range query {
		valid = valid && (name == "date" || name == "base" && query.Get(name) == "EUR")
	}
	if !valid {
		http.Error(w, `{"message":"invalid parameter"}`, http.StatusUnprocessableEntity)
		return
	}
	var quotes []string
	var newest models.Day
	for _, currency := range s.currencies() {
		i := slices.IndexFunc(days, func(day models.Day) bool { return day <= asked && s.rates[day][currency] != "" })
		if i >= 0 && (!query.Has("date") || asked.Since(days[i]) <= carryForwardDays) {
			quotes = append(quotes, fmt.Sprintf(`{"date":%q,"base":"EUR","quote":%q,"rate":%s}`, days[i], currency, s.rates[days[i]][currency]))
			newest = max(newest, days[i])
		}
	}
	if len(quotes) > 0 { // The real server lists the base too.
		quotes = append(quotes, fmt.Sprintf(`{"date":%q,"base":"EUR","quote":"EUR","rate":1.0}`, newest))
	}
	w.Header().Set("Content-Type", "application/json")
	fmt.Fprintf(w, "[%s]", strings.Join(quotes, ","))
}
