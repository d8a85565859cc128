package transcript

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"

	"tuppence/adapters/alerts"
	"tuppence/internal/ops"
	"tuppence/models"
)

// key PURPOSE [MEMBER]: the operator makes a key, which is then in $KEY. An error goes to the output.
func makeKey(s *script, _ bool, args []string) {
	s.act(func() {
		var printed strings.Builder
		job := ops.KeyJob{Purpose: models.KeyPurpose(args[0]), Member: strings.Join(args[1:], " "), Out: &printed}
		if err := ops.Key(context.Background(), s.App, job); err != nil {
			fmt.Fprintln(&s.Output, err)
			return
		}
		words := strings.Fields(printed.String())
		s.ts.Setenv("KEY", words[len(words)-1])
	})
}

// post [-type CONTENT-TYPE] KEY BODY PATTERN: a phone sends an alert, and gets an answer such as "200 {…}". In the body, \n starts a line.
func postAlert(s *script, _ bool, args []string) {
	flags := flag.NewFlagSet("post", flag.ContinueOnError)
	contentType := flags.String("type", "text/plain", "")
	args = s.parse(flags, args, 3)
	request := httptest.NewRequest(http.MethodPost, "/alerts", strings.NewReader(strings.ReplaceAll(args[1], `\n`, "\n")))
	request.Header.Set("Authorization", "Bearer "+args[0])
	request.Header.Set("Content-Type", *contentType)
	answer := httptest.NewRecorder()
	s.act(func() { alerts.Handler(s.App.Bot.Services).ServeHTTP(answer, request) })
	s.match(fmt.Sprint(answer.Code, " ", answer.Body), false, args[2:])
}
