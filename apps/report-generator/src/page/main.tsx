document.getElementById("status")?.remove();
