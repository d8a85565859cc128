package bench

import (
	"bytes"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"strings"
	"time"

	"tuppence/models"
	"tuppence/models/money"
)

// Every ledger covers the same ten years, so a larger one has busier days.
const (
	firstYear = 2017
	lastYear  = 2026
)

// row is one entry, as both programs are given it.
type row struct {
	at                                      time.Time
	kind                                    models.Kind
	minor                                   int64
	description, category, account, to, tag string
	// byPartner and split mean nothing to the peer, whose books have one user.
	byPartner, split bool
}

func (r row) amount() string { return money.Amount{Minor: r.minor, Currency: money.EUR}.Figure() }

var (
	categories = []string{"Groceries", "Eating out", "Transport", "Housing", "Utilities", "Health", "Shopping", "Fun", "Travel", "Salary", "Other"}
	accounts   = []string{"Main", "Visa", "Cash", "Savings"}
	tags       = []string{"work", "kids", "garden", "wedding", "rome", "prague", "lisbon", "christmas"}
)

// spending is what a household buys: how often in a hundred, for about how much, and in what words.
var spending = []struct {
	category     string
	often, minor int
	things       string
}{
	{"Groceries", 32, 2200, "groceries,bread,milk,weekly shop,fruit and veg,butcher,cheese,wine,snacks,cat food"},
	{"Eating out", 21, 1100, "coffee,lunch,pizza,dinner,coffee and cake,sushi,ice cream,takeaway"},
	{"Transport", 13, 1500, "bus ticket,petrol,parking,taxi,train,bike repair,car wash"},
	{"Shopping", 10, 3500, "shoes,books,t-shirt,birthday present,batteries,kitchen things,toys"},
	{"Fun", 7, 1800, "cinema,swimming,concert tickets,museum,streaming,board game"},
	{"Health", 4, 2500, "pharmacy,dentist,gym,glasses,physio"},
	{"Utilities", 4, 5500, "electricity,phone bill,internet,water,gas"},
	{"Housing", 3, 30000, "rent,insurance,plumber,paint,furniture"},
	{"Travel", 3, 12000, "hotel,flights,ferry,camping,car hire"},
	{"Other", 3, 2000, "donation,stamps,bank fee,haircut,school trip"},
}

// ledger gives n entries, oldest first, and the same ones for the same n.
func ledger(n int) iter.Seq[row] {
	return func(yield func(row) bool) {
		random := rand.New(rand.NewPCG(uint64(n), 1))
		shops := rand.NewZipf(random, 1.2, 4, 5000)
		start := time.Date(firstYear, 1, 1, 0, 0, 0, 0, time.UTC)
		gap := start.AddDate(lastYear-firstYear+1, 0, 0).Sub(start) / time.Duration(max(n, 1))
		about := func(minor int) int64 { return 1 + int64(float64(minor)*math.Exp(0.6*random.NormFloat64())) }
		for i := range n {
			r := row{at: start.Add(gap * time.Duration(i)), account: accounts[random.IntN(3)], byPartner: random.IntN(5) < 2}
			switch chance := random.IntN(100); {
			case chance < 3:
				r.kind, r.minor, r.description, r.category = models.Income, about(130000), "salary", "Salary"
			case chance < 5:
				r.kind, r.minor, r.description, r.to = models.Transfer, about(20000), "put aside", "Savings"
			default:
				habit, place := spending[0], random.IntN(100)
				for _, habit = range spending {
					place -= habit.often
					if place < 0 {
						break
					}
				}
				things := strings.Split(habit.things, ",")
				r.kind, r.minor, r.category = models.Expense, about(habit.minor), habit.category
				r.description, r.split = things[random.IntN(len(things))], random.IntN(20) == 0
				if random.IntN(3) > 0 {
					r.description += " " + shopName(shops.Uint64())
				}
				if random.IntN(12) == 0 {
					r.tag = tags[random.IntN(len(tags))]
				}
			}
			if !yield(r) {
				return
			}
		}
	}
}

// shopName makes up a name for a number, so that the search index has a long tail of rare words.
func shopName(n uint64) (name string) {
	syllables := strings.Fields("ba ker mo lin sa to ven ri dal po nu ge ha wik lo zen fi mar su del")
	for n += 20; n > 0; n /= 20 {
		name += syllables[n%20]
	}
	return strings.ToUpper(name[:1]) + name[1:]
}

func matching(n int, word string) (count int) {
	for r := range ledger(n) {
		if strings.Contains(r.description, word) {
			count++
		}
	}
	return count
}

// bankRows are n payments in and out of one account.
func bankRows(n int) (rows []row) {
	for r := range ledger(n + n/10) {
		if r.kind != models.Transfer && len(rows) < n {
			rows = append(rows, r)
		}
	}
	return rows
}

func bankFile(rows []row) []byte {
	file := bytes.NewBufferString("date,description,amount,currency,category\n")
	for _, r := range rows {
		sign := "-"
		if r.kind == models.Income {
			sign = ""
		}
		fmt.Fprintf(file, "%s,%s,%s%s,EUR,%s\n", models.DayOf(r.at), r.description, sign, r.amount(), r.category)
	}
	return file.Bytes()
}
