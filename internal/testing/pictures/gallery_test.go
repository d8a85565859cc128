package pictures

import (
	"bytes"
	"flag"
	"fmt"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"tuppence/models/money"
)

var gallery = flag.String("gallery", "", "a folder in which to save every chart and page, to look at")

// awkward has long names, other scripts, markup, and more categories than a chart has rows.
func awkward() []habit {
	all := append(slices.Clone(habits),
		habit{"Donaudampfschifffahrtsgesellschaft Kapitänsmützenreinigung", "Kinderbetreuungskostenzuschussausgleich", -41000, 7, 0},
		habit{"<script>alert(1)</script> & <img src=x>", "<i>Odd</i> & co", -16000, 13, 0},
		habit{"すし屋", "食費", -23000, 0, 1}, habit{"Parking meter", "Parking", -1, 8, 0})
	for i, name := range strings.Fields("Garden Pets Books Music Charity Haircuts Post Hobbies") {
		all = append(all, habit{name + " Shop", name, -700 * int64(i+1), 14 + i, 0})
	}
	return all
}

func TestGallery(t *testing.T) {
	for _, house := range []struct {
		locale   string
		currency money.Currency
		habits   []habit
	}{{"en-GB", "EUR", habits}, {"de-DE", "EUR", awkward()}, {"fr-FR", "JPY", awkward()}} {
		t.Run(house.locale, func(t *testing.T) {
			t.Parallel()
			f := newFamily(t, house.currency, house.locale)
			for _, added := range house.habits[len(habits):] {
				f.save("/category add " + added.category)
			}
			f.live(house.habits)
			for _, text := range []string{
				"hotel 640_ #rome 2026-08-10\ndinner 380_ #rome 2026-08-11\nmuseum 520_ #rome 2026-08-12\ntrain 760_ #rome 2026-08-15",
				"refund 900_ shoes 2026-11-20", "/budget Groceries 550_", "/budget Fun 20_", "/budget Transport 300_",
				"/budget Travel 2000_ yearly", "/budget #rome 2000_",
				"/recurring add rent 1280_ monthly from 2027-01-02", "/recurring add +3950_ salary monthly from 2027-01-01",
				"/recurring add insurance 640_ yearly from 2026-12-20",
			} {
				// Each amount has as many minor units in every currency, as the habits have.
				f.save(strings.ReplaceAll(text, "_", strings.Repeat("0", 2-int(house.currency.Digits()))))
			}
			f.say("taxi 12")
			for _, command := range []string{
				"/month 2026-11", "/year", "/total by week 2026", "/total by month 2026-10-01 to 2026-12-31", "/total by payee 2026", "/upcoming", "/networth", "/budgets",
				"/report", "/report 2026-11", "/report #rome",
			} {
				file := f.file(command)
				if file.Picture {
					checkPicture(t, command, file.Data)
				} else {
					checkPage(t, command, file.Data)
				}
				if *gallery != "" {
					write(t, *gallery, fmt.Sprint(house.locale, regexp.MustCompile(`\W+`).ReplaceAllString(command, "-"), "-", file.Name), file.Data)
				}
			}
		})
	}
}

func checkPicture(t *testing.T, command string, data []byte) {
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil || size.Height > 2*size.Width {
		t.Errorf("%s: a picture of %d by %d does not fit a phone: %v", command, size.Width, size.Height, err)
	}
}

// checkPage allows only the elements and attributes that can neither run nor load anything.
func checkPage(t *testing.T, command string, data []byte) {
	elements := strings.Fields(`html head meta title style body header main footer section h1 h2 p div span b i small hr
		dl dt dd ul li details summary table tbody tr th td svg polyline`)
	attributes := strings.Fields("lang charset http-equiv name content class style title role aria-label scope viewBox preserveAspectRatio points")
	root, err := html.Parse(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	for node := range root.Descendants() {
		if node.Type == html.ElementNode && !slices.Contains(elements, node.Data) {
			t.Errorf("%s has a <%s>", command, node.Data)
		}
		for _, attribute := range node.Attr {
			if !slices.Contains(attributes, attribute.Key) {
				t.Errorf("%s has the attribute %s", command, attribute.Key)
			}
		}
	}
	// ZgotmplZ is what a template writes for a value that it does not trust, and ⟦ starts a message with no wording.
	if fault := regexp.MustCompile(`url\(|@import|<i>Odd|ZgotmplZ|NaN|⟦`).Find(data); fault != nil {
		t.Errorf("%s has %s", command, fault)
	}
}
