package fakefeeds

import (
	"io"
	"regexp"
	"strings"
)

// Keyboard is the operator's typing during "feed add enablebanking". It answers the questions, and then
// gives consent at the page that the command has printed and pastes the address that comes back.
func (s *EnableBanking) Keyboard(printed func() string) io.Reader {
	answers := strings.Join([]string{ApplicationID, KeyPEM(false), strings.ToLower(BankCountry), strings.ToLower(BankName), RedirectURL, ""}, "\n")
	return io.MultiReader(strings.NewReader(answers), readerFunc(func(p []byte) (int, error) {
		pages := regexp.MustCompile(`\S+/consent/\S+`).FindAllString(printed(), -1)
		if len(pages) == 0 {
			return 0, io.EOF
		}
		return copy(p, s.Consent(pages[len(pages)-1])+"\n"), io.EOF
	}))
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }
