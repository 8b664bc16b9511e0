// Sends the text of the box beside this widget as soon as it is finished. ipywidgets holds
// keystrokes back while the kernel is busy, so Enter or a click would overtake the last of them.

function render({ model, el }) {
  const frame = document.createElement("bl-frame");
  const send = ({ target }) => model.send({ text: target.value });
  const sendOnEnter = (event) => event.key === "Enter" && send(event);
  frame.addEventListener("placed", () => {
    const holder = el.closest(".bl-typed");
    holder.addEventListener("change", send);
    holder.addEventListener("keypress", sendOnEnter, true);
  });
  el.hidden = true;
  el.append(frame);
}

export default { render };
