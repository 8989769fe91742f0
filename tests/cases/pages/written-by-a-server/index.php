<?php require 'app.php';
