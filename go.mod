module github.com/graphgames/graphgames

go 1.26.0

require (
	github.com/pbnjay/memory v0.0.0-20210728143218-7b4eea64cf58
	golang.org/x/term v0.48.0
	golang.org/x/text v0.45.0
	gonum.org/v1/gonum v0.17.0
)

require golang.org/x/sys v0.50.0 // indirect
