// Package pictures has only tests. They keep an invented family's books through the real bot, and check its charts and pages.
//
// To rewrite the README's pictures in docs/images:
//
//	go test ./internal/testing/pictures -run Readme -update
//
// To save every chart and page in a folder, to look at:
//
//	go test ./internal/testing/pictures -run Gallery -gallery FOLDER
package pictures
