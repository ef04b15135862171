package playground

import "testing"

const room = "S..#\n....\n#..F\n"

// The steps share one browser, which is slow to start, and each goes on from the last.
func TestInABrowser(t *testing.T) {
	t.Parallel()
	b := openTab(t, Config{})
	for _, step := range []func(tab){
		pageAList, completeAPreset, seeAPicture, uploadAFile, fillInAForm, readRefusals,
		keepAReplyPrivate, keepMarkupAsText, useTheDM, renderMarkdown, chooseInAMenu,
	} {
		step(b)
	}
	if b.eval(`[document.documentElement, scroller].some((e) => e.scrollWidth > e.clientWidth)`) != "false" {
		t.Error("the page is wider than a phone")
	}
}

func pageAList(b tab) {
	b.click("#examples button", "/heatmap")
	b.sees(newest+" .cause", "Player 1 used /heatmap")
	b.click(newest+" button", "Next ›")
	b.sees("article:only-child", "Solutions 6–10 of 10")
	b.sees(newest+" button:focus", "")
}

func completeAPreset(b tab) {
	b.click("#line", "")
	b.write("/heatm")
	b.sees("[role=option]", "/heatmap")
	b.press(enter)
	b.write("pre")
	b.sees("[role=option]:only-child", "preset:")
	b.press(tabKey)
	b.write("rek")
	b.click("[role=option]", "Reksio")
	b.until(`line.value === "/heatmap preset:reksio "`)
	b.press(enter)
	b.sees("article:nth-child(2)", "Solutions 1–5 of 10")
}

func seeAPicture(b tab) {
	b.click("#shortcuts button", "Mahogany Gym")
	b.sees(newest, "11 moves")
	b.until(`[...document.querySelectorAll("` + newest + ` .picture img")].some((img) => img.naturalWidth && img.alt.includes(" "))`)
}

func uploadAFile(b tab) {
	b.attach("room.txt", []byte(room))
	b.sees("#uploads", "room.txt")
	b.send("/solve")
	b.sees(newest, "3 moves")
	b.sees(newest+" .cause", "/solve")
}

func fillInAForm(b tab) {
	b.send("/icemaze")
	b.sees("dialog textarea:focus", "")
	b.write("S..\n.?.\n..F")
	b.click("dialog button", "Submit")
	b.sees(newest+".private", "Line 2, column 2")
	b.until(`!document.querySelector("dialog")`)
}

func readRefusals(b tab) {
	b.send("/nothing")
	b.sees("#refusal", "There is no command /nothing")
	b.send("/help private:perhaps")
	b.sees("#refusal", "takes true or false")
	b.until(`line.value === "/help private:perhaps"`)
}

func keepAReplyPrivate(b tab) {
	b.send("/megaman private:true x.1.x")
	b.sees(newest+".private strong", "R2×2")
	b.sees(newest, "Only you can see this")
	b.sit("2", "server")
	b.sees("article", "3 moves")
	b.lacks("article", "R2×2")
}

func keepMarkupAsText(b tab) {
	const name, puzzle = "<img src=x> **P** <t:1>", "<b onclick=x>S.F</b>"
	b.click("#rename", "")
	b.sees("dialog input:focus", "")
	b.write(name)
	b.press(enter)
	b.until(`!document.querySelector("dialog")`)
	b.send("/megaman x.2.x")
	b.sees(newest+" .cause", name+" used /megaman")
	b.send("/leaderboard")
	b.sees(newest+" .content", name)
	b.send("/icemaze map:" + puzzle)
	b.sees(newest+".private .content", "column 12")
	b.send(puzzle)
	b.sees(newest+" .content", puzzle)
	b.lacks(`img[src="x"], [onclick], .content b`, "")

	b.send("x.1.x")
	b.sees(newest+" .content", "x.1.x")
	b.click(newest+" button", "Solve puzzle")
	b.sees(newest+" strong", "R2×2")
}

func useTheDM(b tab) {
	b.sit("2", "dm")
	b.lacks("article", "")
	b.eval(`{then(done) {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([` + quote(room) + `], "dropped.txt"));
		done(document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true})));
	}}`)
	b.click("#send", "")
	b.sees(newest, "3 moves")
	b.sees("a[download]", "dropped.txt")
	if got := b.eval(`fetch(document.querySelector("a[download]").href).then((file) => file.text())`); got != room {
		b.Errorf("downloaded %q, want %q", got, room)
	}
}

func renderMarkdown(b tab) {
	for source, want := range map[string]string{
		"**a *b* c** `*d*`":         "<p><strong>a <em>b</em> c</strong> <code>*d*</code></p>",
		`\*a\* \<#1> 2 * 3 a_b_c 👍`: "<p>*a* &lt;#1&gt; 2 * 3 a_b_c 👍</p>",
		"a\n```\n**b**\n c\n```\nd": "<p>a</p><pre>**b**\n c</pre><p>d</p>",
		"- a\n- b\n> c\n-# d":       `<ul><li>a</li><li>b</li></ul><blockquote><p>c</p></blockquote><p class="small">d</p>`,
		"<#1>":                      `<p><bdi class="mention">#general</bdi></p>`,
	} {
		got := b.eval(`import("/page/markdown.js").then(({markdown}) => markdown(` + quote(source) +
			`, {channels: [{id: "1", name: "general"}]}).map((block) => block.outerHTML).join(""))`)
		if got != want {
			b.Errorf("%q became %s, want %s", source, got, want)
		}
	}
	b.send("<t:86400:R> <t:86400000:f>")
	b.sees("time.relative", "years ago")
	b.sees(".content time", "1972")
}

func chooseInAMenu(b tab) {
	b.send("/icemaze preset:ice path")
	b.pick(newest+" .row select", "B1F")
	b.sees(newest, "27 moves")
}
