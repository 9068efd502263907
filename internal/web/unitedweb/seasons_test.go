package unitedweb_test

import "testing"

func TestANewManagerIsNotToldOfTheLastOnesAssistant(t *testing.T) {
	t.Parallel()
	f := sample(t)
	f.orders(ashby).press("send", "assistant.0.from", "2", "assistant.0.to", "4")
	f.Play(1)
	f.orders(ashby).Has("engaged for sessions 2 to 4")
	must(f.RemoveManager(t.Context(), ashby))
	f.orders(ashby).Lacks("engaged for")
}

func TestPagesSpeakOfMatchesOnlyWhenThereAreSome(t *testing.T) {
	t.Parallel()
	f := small(t)
	f.orders(ashby).Lacks("After matches", "play him there")
	f.site.Visitor().Get(f.Path + "/tables").Is(200).Lacks("going up")
	f.Play(2)
	f.orders(ashby).Has("After matches", "play him there")
	f.site.Visitor().Get(f.Path + "/tables").Has("going up")
}
