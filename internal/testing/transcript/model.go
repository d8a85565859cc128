package transcript

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"tuppence/internal/testing/fakes/fakellm"
)

// model scripts the fake model, and checks what it was sent:
//
//	model on | speech         sets up a chat or a speech model, from the next start
//	model like SERVICE        refuses what that service does; see fakellm.Services
//	model context TOKENS      refuses a longer prompt
//	model strict              refuses earlier turns' tool calls, and does not say why
//	model says TEXT           queues text, or a transcript
//	model calls TOOL JSON …   queues one reply with those calls
//	model floods N TOOL JSON  queues one reply with that call N times
//	model fails STATUS        answers with that error whenever nothing is queued
//	model stalls              queues an answer that never comes
//	model asked N             it has had so many requests since this was last checked, and nothing is left queued
//	model saw PATTERN…        its latest request holds this; negated, no request ever has
//	model forgot PATTERN…     its latest request does not hold this
//
// In JSON, @NAME@ stands for $NAME, and @LONG@ for 20,000 letters.
func model(s *script, negated bool, args []string) {
	switch verb, args := args[0], args[1:]; verb {
	case "on", "speech":
		section := map[string]string{"on": "llm", "speech": "speech"}[verb]
		s.Settings[section] = append(s.Settings[section], "base_url: "+s.Model.URL, "model: scripted")
	case "like":
		quirks, known := fakellm.Services[args[0]]
		if !known {
			s.ts.Fatalf("no service is called %q", args[0])
		}
		s.Model.Act(quirks)
	case "context":
		s.Model.Act(fakellm.Quirks{ContextTokens: s.number(args[0])})
	case "strict":
		s.Model.Act(fakellm.Quirks{RefuseEarlierCalls: true})
	case "says":
		s.Model.Script(fakellm.Say(strings.ReplaceAll(args[0], `\n`, "\n")))
	case "calls":
		s.Model.Script(fakellm.Answer{Calls: s.calls(args)})
	case "floods":
		s.Model.Script(fakellm.Answer{Calls: slices.Repeat(s.calls(args[1:]), s.number(args[0]))})
	case "fails":
		s.Model.Otherwise(fakellm.Fail(s.number(args[0]), "scripted failure"))
	case "stalls":
		s.Model.Script(fakellm.Answer{Delay: time.Hour})
	case "asked":
		total := len(s.Model.Requests())
		if got := total - s.number("0"+s.ts.Getenv("MODEL_ASKED")); got != s.number(args[0]) || s.Model.Unused() > 0 {
			s.ts.Fatalf("the model had %d requests, and %d answers are unused", got, s.Model.Unused())
		}
		s.ts.Setenv("MODEL_ASKED", strconv.Itoa(total))
	case "saw":
		s.match(s.prompts(negated), negated, args)
	case "forgot":
		s.match(s.prompts(false), true, args)
	default:
		s.ts.Fatalf("the model cannot %q", verb)
	}
}

func (s *script) number(text string) int {
	n, err := strconv.Atoi(text)
	s.ts.Check(err)
	return n
}

func (s *script) calls(args []string) (calls []fakellm.Call) {
	s.ts.Setenv("LONG", strings.Repeat("a", 20_000))
	for pair := range slices.Chunk(args, 2) {
		arguments := regexp.MustCompile(`@[A-Z]+@`).ReplaceAllStringFunc(pair[1], func(name string) string { return s.ts.Getenv(strings.Trim(name, "@")) })
		calls = append(calls, fakellm.Call{Name: pair[0], Arguments: arguments})
	}
	return calls
}

// prompts is the latest request or all of them. It fails the script if any holds a button's token.
func (s *script) prompts(all bool) (text string) {
	for _, request := range s.Model.Requests() {
		for _, shown := range s.all {
			for _, button := range shown.Buttons {
				if strings.Contains(request.Body, button.Token) {
					s.ts.Fatalf("a prompt holds the token of %s", button.Label)
				}
			}
		}
		if !all {
			text = ""
		}
		text += fmt.Sprintln(request.Body)
	}
	return text
}

// picture NAME [MB]: writes a small PNG, padded with so many megabytes.
func picture(s *script, _ bool, args []string) {
	var file bytes.Buffer
	s.ts.Check(png.Encode(&file, image.NewGray(image.Rect(0, 0, 40, 60))))
	file.Write(make([]byte, s.number(append(args, "0")[1])<<20))
	s.ts.Check(os.WriteFile(s.ts.MkAbs(args[0]), file.Bytes(), 0o600))
}

// photo NAME WIDTH HEIGHT: writes a blank JPEG of that many pixels.
func photo(s *script, _ bool, args []string) {
	var file bytes.Buffer
	s.ts.Check(jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, s.number(args[1]), s.number(args[2]))), nil))
	s.ts.Check(os.WriteFile(s.ts.MkAbs(args[0]), file.Bytes(), 0o600))
}
