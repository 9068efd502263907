package webtest

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// tallest is where a screenshot is cut off, in pixels.
const tallest = 4000

// Look fails the test if the page is wider than a phone, or has a field without
// a label. If POSTMATCH_SCREENSHOTS names a folder, it saves the page there as
// NAME-390-light.png and so on, at both widths and in both colour schemes.
func (b *Browser) Look(name string) {
	b.t.Helper()
	unlabelled := Eval[[]string](b, `[...document.querySelectorAll("input:not([type=hidden]), select, textarea")]
		.filter(f => !f.labels.length && !f.ariaLabel && !f.hasAttribute("aria-labelledby")).map(f => f.name)`)
	if len(unlabelled) > 0 {
		b.t.Errorf("%s has fields with no label: %q", name, unlabelled)
	}
	for _, width := range []int64{390, 1280} {
		b.Do(chromedp.EmulateViewport(width, 900))
		if over := Eval[int](b, `document.documentElement.scrollWidth - document.documentElement.clientWidth`); over > 0 {
			b.t.Errorf("%s is %d pixels wider than a screen of %d", name, over, width)
		}
		if folder := os.Getenv("POSTMATCH_SCREENSHOTS"); folder != "" {
			must(b.t, os.MkdirAll(folder, 0o755))
			// At the page's full height, so that what sticks to the window's foot is at the page's.
			b.Do(chromedp.EmulateViewport(width, min(tallest, Eval[int64](b, `document.documentElement.scrollHeight`))))
			for _, scheme := range []string{"dark", "light"} {
				b.screenshot(filepath.Join(folder, fmt.Sprintf("%s-%d-%s.png", name, width, scheme)), scheme)
			}
		}
	}
	b.Do(chromedp.EmulateViewport(1280, 900))
}

func (b *Browser) screenshot(path, scheme string) {
	b.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"}}
	_, err := chromedp.Call(b.Context, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	must(b.t, err)
	must(b.t, os.WriteFile(path, Run(b, chromedp.CaptureScreenshot()), 0o644))
}
