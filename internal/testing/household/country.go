package household

import (
	"bytes"
	"embed"
	"fmt"
	"sync"

	"go.yaml.in/yaml/v3"
)

//go:embed countries/*.yaml
var countryFiles embed.FS

// Country is how people type and how banks write in one place.
//
// In a bank's text, # is a digit and @ a letter, both new for each line; {shop} is the shop's text and {ddmm},
// {dd/mm}, {mm/dd} and {iso} are the day of the payment. " | " parts the text from the memo.
type Country struct {
	Locale, Currency, Zone string
	Accounts               map[Account]string
	// PricePercent scales the prices, which are chosen in dollars.
	PricePercent int64 `yaml:"price_percent"`
	// Tips lists the percentages that are added to a restaurant's bill, each as likely as the others.
	Tips         []int64
	DecimalComma bool `yaml:"decimal_comma"`
	// DateOrder is dmy or mdy.
	DateOrder string `yaml:"date_order"`
	Typing    typing
	Wording   wording
	// Shops is keyed by the habits' trades, and Bills by the bills' names.
	Shops   map[string][]shop
	Bills   map[string]shop
	Layouts map[Account]layout
}

// typing is people's words. The templates take {amount}, {words}, {from} and {to}.
type typing struct {
	Yesterday, Private, Refund, Transfer string
	// Parts names the two halves of a shopping basket.
	Parts []string
}

// wording is the banks' words. A pair is the text for the account that pays, then for the one that receives.
type wording struct {
	Purchase, Refund          map[Account]string
	Pending                   string
	CardPayment               []string `yaml:"card_payment"`
	Save, Unsave              []string
	Withdrawal, Interest, Fee string
	Tradesmen, Friends        []string
	// Windfall is a stranger's payment into the savings account.
	Windfall string
}

// shop is the bank's text for a payee, and then the words that people use for it.
type shop []string

func (s shop) text() string    { return s[0] }
func (s shop) words() []string { return s[1:] }

// Countries lists the US, the UK, Germany, France, Spain and Brazil.
var Countries = sync.OnceValue(func() []*Country {
	var countries []*Country
	for _, name := range []string{"us", "gb", "de", "fr", "es", "br"} {
		country, err := readCountry("countries/" + name + ".yaml")
		if err != nil {
			panic(fmt.Errorf("read the country %s: %w", name, err))
		}
		countries = append(countries, country)
	}
	return countries
})

func readCountry(path string) (*Country, error) {
	data, err := countryFiles.ReadFile(path)
	if err != nil {
		return nil, err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	country := &Country{}
	return country, decoder.Decode(country)
}

// accountNamed gives the role of an account in the books, or "" if the household has no such account.
func (c *Country) accountNamed(name string) Account {
	for account, own := range c.Accounts {
		if own == name {
			return account
		}
	}
	return ""
}
