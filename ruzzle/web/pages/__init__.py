"""One module for each page. Its `page` serves the HTML, and the JSON that the HTML asks for."""
