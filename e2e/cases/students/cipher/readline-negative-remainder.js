// Fails: decrypt exact
// Uses readline callbacks, and decrypt alone forgets that a remainder can be negative in JavaScript.
const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

function move(text, n) {
  let out = "";
  for (let i = 0; i < text.length; i++) {
    out += String.fromCharCode(((text.charCodeAt(i) - 32 + n) % 95) + 32);
  }
  return out;
}

function askKey(then) {
  rl.question("Key (1-94): ", (a) => {
    const n = Number(a);
    if (n >= 1 && n <= 94) then(n);
    else {
      console.log("Bad key");
      askKey(then);
    }
  });
}

function menu() {
  console.log("1 - Encrypt\n2 - Decrypt\n3 - Try every key\n4 - Quit");
  rl.question("Option: ", (c) => {
    if (c === "1" || c === "2") {
      rl.question("Text: ", (t) => {
        askKey((n) => {
          console.log("Result: " + move(t, c === "1" ? n : -n));
          menu();
        });
      });
    } else if (c === "3") {
      rl.question("Text: ", (t) => {
        for (let n = 1; n <= 94; n++) console.log(n + ": " + move(t, 95 - n));
        menu();
      });
    } else if (c === "4") {
      rl.close();
    } else {
      console.log("Bad option");
      menu();
    }
  });
}
menu();
