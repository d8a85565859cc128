package alerts

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"
	"unicode/utf8"

	"tuppence/bot/bankalert"
)

var (
	errEmpty   = errors.New("send the alert as plain text, or as the field text, or as the fields amount and merchant")
	errJSON    = errors.New("the body is not a JSON object; a quotation mark in the alert may have broken it, so send plain text")
	errForm    = errors.New("the form cannot be read")
	errCharset = errors.New("the text is not UTF-8")
)

// decode reads plain text, a form or JSON. The body's size has been checked.
func decode(r *http.Request) (bankalert.Forwarded, error) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return bankalert.Forwarded{}, err
	}
	fields, err := fieldsOf(body, r.Header.Get("Content-Type"))
	if err != nil {
		return bankalert.Forwarded{}, err
	}
	f := forwardedIn(fields)
	if f == (bankalert.Forwarded{}) {
		return f, errEmpty
	}
	if !utf8.ValidString(f.Title + f.Text + f.Amount + f.Currency + f.Merchant + f.Card) {
		return f, errCharset
	}
	return f, nil
}

func fieldsOf(body []byte, contentType string) (url.Values, error) {
	mediaType, parameters, _ := mime.ParseMediaType(contentType) // With no type, the body is plain text.
	switch {
	case mediaType == "application/json" || bytes.HasPrefix(body, []byte(`{"`)):
		return jsonFields(body)
	case mediaType == "multipart/form-data":
		form, err := multipart.NewReader(bytes.NewReader(body), parameters["boundary"]).ReadForm(int64(len(body)))
		if err != nil {
			return nil, errForm
		}
		return form.Value, nil
	case mediaType == "application/x-www-form-urlencoded":
		fields, err := url.ParseQuery(string(body))
		// Many clients give this type to any body, so one with none of the fields is plain text.
		if forwardedIn(fields) == (bankalert.Forwarded{}) && !fields.Has("text") && !fields.Has("amount") {
			break
		}
		if err != nil {
			return nil, errForm
		}
		return fields, nil
	}
	return url.Values{"text": {string(body)}}, nil
}

// jsonFields takes an object's strings and numbers, and passes over whatever else an app adds.
func jsonFields(body []byte) (url.Values, error) {
	var object map[string]json.RawMessage
	if json.Unmarshal(body, &object) != nil {
		return nil, errJSON
	}
	fields := url.Values{}
	for name, raw := range object {
		var text string
		var number json.Number
		if json.Unmarshal(raw, &text) == nil {
			fields.Set(name, text)
		} else if json.Unmarshal(raw, &number) == nil {
			fields.Set(name, number.String())
		}
	}
	return fields, nil
}

func forwardedIn(fields url.Values) bankalert.Forwarded {
	named := map[string]string{}
	for name := range fields {
		named[strings.ToLower(name)] = strings.TrimSpace(fields.Get(name))
	}
	return bankalert.Forwarded{
		Title: named["title"], Text: cmp.Or(named["text"], named["message"], named["body"]),
		Amount: named["amount"], Currency: named["currency"], Merchant: named["merchant"], Card: named["card"],
	}
}
